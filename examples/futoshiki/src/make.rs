use crossgrain::{Brief, Error, Generator, Grid, Random, Tutor};

use crate::{Futoshiki, Puzzle};

type Place = (usize, usize);

#[derive(Clone)]
pub enum Clue {
    Given(Place, usize),
    Less([Place; 2]),
}

impl Tutor for Futoshiki {}

impl Generator for Futoshiki {
    type Clue = Clue;

    fn usual(&self) -> Brief {
        Brief::new(5, 5)
    }

    fn puzzle(&self, brief: &Brief, clues: &[Clue]) -> Result<Puzzle, Error> {
        if brief.width != brief.height {
            return Err(Error::Usage("a futoshiki is square".into()));
        }
        let givens = Grid::new(brief.width, vec![None; brief.width * brief.height]);
        let mut puzzle = Puzzle { givens, signs: Vec::new() };
        for clue in clues {
            match *clue {
                Clue::Given(place, number) => puzzle.givens[place] = Some(number),
                Clue::Less(pair) => puzzle.signs.push(pair),
            }
        }
        Ok(puzzle)
    }

    fn clues(&self, _: &Brief, answer: &Grid<usize>, _: &mut Random) -> Vec<Clue> {
        let signs =
            answer.edges().map(|[a, b]| if answer[a] < answer[b] { [a, b] } else { [b, a] });
        let givens = answer.iter().map(|(place, &number)| Clue::Given(place, number));
        signs.map(Clue::Less).chain(givens).collect()
    }

    fn write_puzzle(&self, Puzzle { givens, signs }: &Puzzle) -> String {
        let mut cells = givens.map(|given| given.map_or(".".to_owned(), |it| it.to_string()));
        for &[low, high] in signs {
            let sign =
                [['>', '<'], ['v', '^']][usize::from(low.0 != high.0)][usize::from(low < high)];
            cells[low.min(high)].push(sign);
        }
        cells.rows().map(|row| row.join(" ") + "\n").collect()
    }
}
