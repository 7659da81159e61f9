//! Telling a Turkish or Azeri list, in which the capital of i is İ and that of ı is I.

use unicode_normalization::UnicodeNormalization;

/// Letters that hardly any other language has.
const TELLING: &str = "ıİğĞəƏ";
/// The other letters that English lacks.
const SHARED: &str = "çÇöÖşŞüÜâÂîÎûÛ";
/// Spellings that are common in English and its neighbours, and rare in Turkish.
const FOREIGN: [&str; 10] = ["w", "ch", "ck", "ph", "sh", "th", "ea", "ee", "oo", "ou"];

/// Whether the words show that they are Turkish or Azeri. One name among others, such as İstanbul,
/// does not.
pub(super) fn is_shown_by<'a>(spellings: impl IntoIterator<Item = &'a str>) -> bool {
    let words = spellings.into_iter().filter(|word| word.contains(char::is_alphabetic));
    let words: Vec<String> = words.map(|word| word.trim().nfc().collect()).collect();
    let has_any = |word: &str, letters: &str| word.contains(|letter| letters.contains(letter));
    let telling: Vec<&String> = words.iter().filter(|word| has_any(word, TELLING)).collect();
    let Some(first) = telling.first() else { return false };
    let marked =
        words.iter().filter(|word| has_any(word, TELLING) || has_any(word, SHARED)).count();
    let foreign = words.iter().filter(|word| is_foreign(word)).count();
    // Two words that differ only in the dot, as Kır and Kir do, are no stray name.
    let has_twin = first.contains('ı') && words.contains(&first.replace('ı', "i"));
    let is_stray_name = telling.len() == 1
        && first.starts_with(char::is_uppercase)
        && marked * 2 <= words.len()
        && !has_twin;
    // About half of the words of a Turkish dictionary are marked.
    telling.len() > foreign && marked * 5 >= words.len() && !is_stray_name
}

fn is_foreign(word: &str) -> bool {
    let is_unknown = |letter: char| {
        letter.is_alphabetic()
            && !letter.is_ascii()
            && !TELLING.contains(letter)
            && !SHARED.contains(letter)
    };
    let small = word.to_ascii_lowercase();
    word.contains(is_unknown) || FOREIGN.iter().any(|run| small.contains(run))
}

/// `text` with İ for each i, so that its capitals are those of Turkish.
pub(crate) fn keep_dots(text: &str) -> String {
    // Composing first spares the i of î. Other languages write a small İ as i with a second dot.
    text.nfc().collect::<String>().replace("i\u{307}", "İ").replace('i', "İ")
}

#[cfg(test)]
mod tests {
    use super::is_shown_by;

    #[test]
    fn tells_turkish_from_a_list_with_a_turkish_name() {
        let turkish = [
            "sır sir dil",
            "ılık",
            "Sır Sir Dil",
            "İNEK KEDİ AYI",
            "kedi köpek inek fil at aslan ayı ördek keçi horoz",
            "kitab məktəb dəftər",
        ];
        let others = [
            "city river İstanbul",
            "Paris Diyarbakır",
            "white river diyarbakır",
            "city river hill lip pig tin kit rakı",
            "Tür Löwe Fisch Igel",
            "ştiinţă inimă",
        ];
        for list in turkish.into_iter().chain(others) {
            assert_eq!(is_shown_by(list.split(' ')), turkish.contains(&list), "{list}");
        }
    }
}
