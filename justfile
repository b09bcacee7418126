# Run these through ./dev, which provides the toolchain.

[private]
default:
    @just --list
