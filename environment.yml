# The toolchain that ./dev creates where Rust has no WebAssembly target.
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - just=1.48.1
