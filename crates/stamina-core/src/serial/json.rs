//! JSON values as input.

use alloc::borrow::Cow;
use alloc::string::String;

use serde_json::Value;

use crate::Field;
use crate::read::Input;

impl Input for &Value {
    fn is_null(&self) -> bool {
        Value::is_null(self)
    }

    fn boolean(&self) -> Option<bool> {
        self.as_bool()
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn text(&self, _: usize) -> Option<Cow<'_, str>> {
        self.as_str().map(Cow::Borrowed)
    }

    fn length(&self) -> Option<usize> {
        Some(self.as_array()?.len())
    }

    fn entry(&self, index: usize) -> Option<Self> {
        self.get(index)
    }

    fn field_count(&self) -> Option<usize> {
        Some(self.as_object()?.len())
    }

    fn field(&self, field: Field) -> Option<Self> {
        self.get(field.name())
    }

    fn unknown_field(&self, known: &[Field]) -> Option<String> {
        self.as_object()?.keys().find(|key| known.iter().all(|field| field.name() != *key)).cloned()
    }
}
