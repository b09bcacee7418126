class_name StaminaResult
extends RefCounted
## How a call ended. One that failed has changed nothing.

## Whether it worked.
var ok: bool = false
## What it gave, if it worked.
var value: Variant = null
## The stable code of a failure, such as "no-surges".
var code: String = ""
## What went wrong, for a programmer.
var message: String = ""
## Why it failed, as an English sentence that is fit to show a player.
var reason: String = ""
## The field to correct, if the input was invalid.
var field: String = ""
## The least and the most allowed, if a number or a length was out of range. Otherwise it is empty.
var limits: Array = []
