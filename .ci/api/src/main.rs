//! Prints a crate's public items from its rustdoc JSON.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let json = std::env::args_os().nth(1).ok_or("usage: list-api CRATE.json")?;
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    // A line for each marker trait and derived method would hide the rest.
    let noise = ["Freeze", "Unpin", "UnwindSafe", "StructuralPartialEq"];
    let derived =
        ["clone", "cmp", "default", "deserialize", "eq", "fmt", "hash", "partial_cmp", "serialize"];
    for item in api.items().map(ToString::to_string) {
        let is_noise = noise.iter().any(|name| item.contains(&format!("{name} for ")));
        let name =
            item.split('(').next().and_then(|path| path.rsplit("::").next()?.split('<').next());
        if !is_noise && !name.is_some_and(|name| derived.contains(&name)) {
            println!("{item}");
        }
    }
    Ok(())
}
