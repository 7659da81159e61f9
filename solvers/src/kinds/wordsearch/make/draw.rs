//! A new word search as a picture.

use crossgrain_engine::drawing::{Ground, List, Sheet};
use crossgrain_engine::{DrawOptions, Drawing};

use super::made::{Made, UNTITLED};
use crate::kinds::wordsearch::draw;

impl Made {
    /// A page to hand out, and a page with the key.
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        let board = draw::board(&self.grid);
        let mut key = draw::ringed(&board, self.key());
        for cell in self.leftover().into_iter().take(self.message_length) {
            key.tiles[cell].ground = Ground::Shaded;
        }
        let words = List::new("").words(self.key().map(|find| find.word()));
        let title = Some(self.title()).filter(|title| !title.is_empty());
        let sheet = Sheet::new(title.unwrap_or_else(|| UNTITLED.to_owned()));
        let sheet = sheet.subtitle(&self.credits.author).list(words);
        let notes = match self.message_length {
            0 => "Answer key".to_owned(),
            _ => format!("Answer key. The message: {}", self.message),
        };
        let puzzle = sheet.clone().notes(self.instructions()).board(board);
        Drawing::of_puzzle(puzzle, sheet.notes(notes).board(key), options).rules(draw::RULES)
    }
}
