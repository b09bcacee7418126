//! Names and comments.

/// What `write` makes of each item, run together.
pub(super) fn each<T>(
    items: impl IntoIterator<Item = T>,
    write: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(write).collect()
}

/// `HealSpell` as `heal_spell`.
pub(super) fn snake(ident: &str) -> String {
    let split = each(ident.chars(), |c| if c.is_uppercase() { format!("_{c}") } else { c.into() });
    split.trim_start_matches('_').to_lowercase()
}

/// Lines that start with `marker`, and still fit in 100 columns once they are indented.
pub(super) fn comment(marker: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 96 => line.extend([" ", word]),
            _ => lines.push(format!("{marker} {word}")),
        }
    }
    each(lines, |line| line + "\n")
}
