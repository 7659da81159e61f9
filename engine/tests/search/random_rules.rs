//! Random models in the whole vocabulary. Each rule comes with a test of an assignment that shares no
//! code with the engine's.

use crossgrain_engine::*;
use fastrand::Rng;

/// A test of the values of all the cells.
pub(crate) type Test = Box<dyn Fn(&[usize]) -> bool>;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Form {
    Clause,
    Comparison,
    Sum,
    Count,
    Element,
    Table,
    Regular,
    Different,
    Plugin,
    Connected,
    Regions,
    Loop,
    Path,
    Spanning,
}

use Form::*;

pub(crate) const ON_CELLS: [Form; 9] =
    [Clause, Comparison, Sum, Count, Element, Table, Regular, Different, Plugin];
pub(crate) const ON_NODES: [Form; 2] = [Connected, Regions];
pub(crate) const ON_EDGES: [Form; 3] = [Loop, Path, Spanning];

pub(crate) struct Case {
    pub(crate) model: Model,
    pub(crate) cells: Vec<Cell>,
    pub(crate) domains: Vec<Vec<usize>>,
    pub(crate) rules: Vec<(Constraint, Test)>,
    pub(crate) rng: Rng,
    /// Its Booleans are the first cells.
    edges: Edges,
}

impl Case {
    /// A graph of at most `nodes` nodes, and further cells up to about `size` assignments.
    pub(crate) fn new(seed: u64, nodes: usize, size: f64) -> Self {
        let (mut rng, mut model) = (Rng::with_seed(seed), Model::new());
        let graph = if rng.bool() {
            let height = rng.usize(1..=nodes.isqrt());
            Graph::grid(height, nodes / height)
        } else {
            let count = rng.usize(2..=nodes);
            let ends = (0..rng.usize(..=count * 3 / 2 + 1)).map(|_| {
                let from = rng.usize(..count);
                (from, (from + rng.usize(1..count)) % count)
            });
            Graph::new(count, Vec::from_iter(ends))
        };
        let edges = model.edges(&graph);
        let (mut cells, mut domains) =
            (edges.cells().to_vec(), vec![vec![0, 1]; edges.cells().len()]);
        let scale = [1, 1, 1, 30][rng.usize(..4)];
        while cells.len() < 3 || domains.iter().map(|all| all.len() as f64).product::<f64>() < size
        {
            let mut values = vec![0, 1];
            if rng.bool() {
                values =
                    Vec::from_iter((0..5).filter(|_| rng.u8(..4) > 0).map(|value| value * scale));
                values.extend(values.is_empty().then_some(2));
            }
            cells.push(model.cell(&values.iter().copied().collect()));
            domains.push(values);
        }
        Self { model, cells, domains, rules: Vec::new(), rng, edges }
    }

    pub(crate) fn cell(&mut self) -> Cell {
        self.cells[self.rng.usize(..self.cells.len())]
    }

    fn some_cells(&mut self, most: usize) -> Vec<Cell> {
        (0..self.rng.usize(1..=most)).map(|_| self.cell()).collect()
    }

    fn value(&mut self, cell: Cell) -> usize {
        let values = &self.domains[cell.index()];
        values[self.rng.usize(..values.len())]
    }

    fn literal_on(&mut self, cell: Cell) -> Literal {
        let value = self.value(cell);
        [
            cell.is(value),
            cell.is_not(value),
            cell.at_most(value),
            cell.at_least(value),
            cell.into(),
            !cell,
        ][self.rng.usize(..6)]
    }

    pub(crate) fn literal(&mut self) -> Literal {
        let cell = self.cell();
        self.literal_on(cell)
    }

    fn literals(&mut self, counts: std::ops::RangeInclusive<usize>) -> Vec<Literal> {
        (0..self.rng.usize(counts)).map(|_| self.literal()).collect()
    }

    /// A literal for each node, on different cells if there are enough.
    fn nodes(&mut self) -> Vec<Literal> {
        let mut cells = self.cells.clone();
        self.rng.shuffle(&mut cells);
        cells
            .iter()
            .cycle()
            .take(self.edges.graph().node_count())
            .map(|&cell| self.literal_on(cell))
            .collect()
    }

    /// Every assignment that passes the rules but for those that are `off`, in order.
    pub(crate) fn solutions(&self, off: &[Constraint]) -> Vec<Vec<usize>> {
        let on = Vec::from_iter(self.rules.iter().filter(|(rule, _)| !off.contains(rule)));
        let (mut all, mut values) = (Vec::new(), vec![0; self.cells.len()]);
        for mut number in 0..self.domains.iter().map(Vec::len).product() {
            for (value, domain) in values.iter_mut().zip(&self.domains).rev() {
                (*value, number) = (domain[number % domain.len()], number / domain.len());
            }
            if on.iter().all(|(_, test)| test(&values)) {
                all.push(values.clone());
            }
        }
        all
    }

    pub(crate) fn add_any(&mut self, forms: &[Form]) {
        let form = forms[self.rng.usize(..forms.len())];
        self.add(form);
    }

    pub(crate) fn add(&mut self, form: Form) {
        let rule = match form {
            Clause => {
                let literals = self.literals(2..=4);
                rule(self.model.clause(&literals), move |all| {
                    literals.iter().any(|&it| is_true(it, all))
                })
            }
            Comparison => self.comparison(),
            Sum | Count => self.sum(matches!(form, Sum)),
            Element => {
                let (index, options, result) = (self.cell(), self.some_cells(5), self.cell());
                rule(self.model.element(index, &options, result), move |all| {
                    options
                        .get(all[index.index()])
                        .is_some_and(|it| all[it.index()] == all[result.index()])
                })
            }
            Table => {
                let (cells, seed) = (self.some_cells(4), self.rng.u64(..));
                let accepts = move |values: &[usize]| {
                    let hash =
                        values.iter().fold(seed, |hash, &value| hash.rotate_left(9) ^ value as u64);
                    Rng::with_seed(hash).u8(..4) > 0
                };
                rule(self.model.allowed(&cells, accepts), move |all| accepts(&pick(&cells, all)))
            }
            Regular => self.regular(),
            Different => {
                let mut cells = self.cells.clone();
                cells.retain(|cell| self.domains[cell.index()].len() > 2 || self.rng.u8(..8) == 0);
                cells.truncate(3);
                cells.extend(cells.is_empty().then(|| self.cell()));
                let total =
                    self.rng.bool().then(|| cells.iter().map(|&cell| self.value(cell)).sum());
                let posted = match total {
                    Some(total) => self.model.distinct_sum(&cells, total),
                    None => self.model.all_different(&cells),
                };
                rule(posted, move |all| {
                    let values = pick(&cells, all);
                    (0..values.len()).all(|at| !values[..at].contains(&values[at]))
                        && total.is_none_or(|total| total == values.iter().sum::<usize>())
                })
            }
            Plugin => {
                let (cells, style) = (self.some_cells(5), self.rng.u8(..3));
                let state = [(); 2].map(|()| self.model.register(0));
                let posted = self.model.post(NoThirds { cells: cells.clone(), state, style });
                rule(posted, move |all| pick(&cells, all).iter().sum::<usize>() % 3 != 1)
            }
            Connected | Regions => self.on_nodes(matches!(form, Regions)),
            Loop | Path | Spanning => self.on_edges(form),
        };
        self.rules.push(rule);
    }

    /// Adds a count, and clauses that allow only one of some pairs of its literals.
    pub(crate) fn add_count_of_rivals(&mut self) {
        let counted = self.literals(3..=9);
        for pair in counted.windows(2).chain([&[counted[0], counted[2]][..]]) {
            let [one, other] = [pair[0], pair[1]];
            if self.rng.bool() {
                let posted = self.model.clause([!one, !other]);
                self.rules
                    .push(rule(posted, move |all| !is_true(one, all) || !is_true(other, all)));
            }
        }
        let posted = self.sum_with(false, counted);
        self.rules.push(posted);
    }

    fn comparison(&mut self) -> (Constraint, Test) {
        let (a, b, premises) = (self.cell(), self.cell(), self.literals(0..=2));
        let (which, negated) = (self.rng.usize(..4), self.rng.bool());
        let condition = [a.equals(b), a.differs_from(b), a.less_than(b), a.no_more_than(b)][which];
        rule(
            self.model.implies(&premises, if negated { !condition } else { condition }),
            move |all| {
                let (a, b) = (all[a.index()], all[b.index()]);
                !premises.iter().all(|&it| is_true(it, all))
                    || [a == b, a != b, a < b, a <= b][which] != negated
            },
        )
    }

    fn sum(&mut self, is_weighted: bool) -> (Constraint, Test) {
        let counted = self.literals(0..=if is_weighted { 2 } else { 9 });
        self.sum_with(is_weighted, counted)
    }

    fn sum_with(&mut self, is_weighted: bool, counted: Vec<Literal>) -> (Constraint, Test) {
        let cells = if is_weighted { self.some_cells(4) } else { Vec::new() };
        let mut weight = || if is_weighted { self.rng.i64(-3..=3) } else { 1 };
        let terms = Vec::from_iter(cells.into_iter().map(|cell| (weight(), cell)));
        let counted = Vec::from_iter(counted.into_iter().map(|literal| (weight(), literal)));
        let conditions = if self.rng.bool() { self.literals(1..=2) } else { Vec::new() };
        let truth = (self.rng.u8(..4) == 0).then(|| self.literal());
        let (which, width) = (self.rng.usize(..5), self.rng.i64(-1..4));
        let sample = Vec::from_iter(self.cells.clone().into_iter().map(|cell| self.value(cell)));
        let mut sum = self.model.linear(terms.clone()).only_if(&conditions);
        sum = counted.iter().fold(sum, |sum, &(weight, literal)| sum.plus(weight, literal));
        sum = truth.into_iter().fold(sum, |sum, truth| sum.iff(truth));
        let value = move |all: &[usize]| {
            terms.iter().map(|&(weight, cell)| weight * all[cell.index()] as i64).sum::<i64>()
                + counted
                    .iter()
                    .filter(|(_, it)| is_true(*it, all))
                    .map(|(weight, _)| weight)
                    .sum::<i64>()
        };
        let total = value(&sample);
        let posted = match which {
            0 => sum.equals(total),
            1 => sum.differs_from(total),
            2 => sum.at_most(total),
            3 => sum.at_least(total),
            _ => sum.between(total, total + width),
        };
        rule(posted, move |all| {
            let sum = value(all);
            let holds = [
                sum == total,
                sum != total,
                sum <= total,
                sum >= total,
                total <= sum && sum <= total + width,
            ];
            !conditions.iter().all(|&it| is_true(it, all))
                || holds[which] == truth.is_none_or(|it| is_true(it, all))
        })
    }

    fn regular(&mut self) -> (Constraint, Test) {
        let (cells, spread) = (self.some_cells(6), [1, 50][self.rng.usize(..2)]);
        let mut steps = Vec::new();
        // One that only stays or steps on is often monotone, and so has clauses of another kind.
        let is_chain = self.rng.bool();
        for _ in 0..16 {
            let (from, value) = (self.rng.usize(..4), self.value(cells[steps.len() % cells.len()]));
            let to = if is_chain { from + self.rng.usize(..2) } else { self.rng.usize(..4) };
            steps.push([spread * from, value, spread * to]);
        }
        let accepted = if is_chain { [2, 3] } else { [0, 1] }.map(|state| spread * state);
        let ends = Automaton::new().accept(accepted[0]).accept(accepted[1]);
        let automaton =
            steps.iter().fold(ends, |so_far, &[from, value, to]| so_far.step(from, value, to));
        rule(self.model.regular(&cells, &automaton), move |all| {
            let next = |states: Vec<usize>, read: usize| {
                steps
                    .iter()
                    .filter(|step| states.contains(&step[0]) && step[1] == read)
                    .map(|step| step[2])
                    .collect()
            };
            pick(&cells, all)
                .into_iter()
                .fold(vec![0], next)
                .iter()
                .any(|end| accepted.contains(end))
        })
    }

    fn on_nodes(&mut self, has_seeds: bool) -> (Constraint, Test) {
        let (graph, chosen) = (self.edges.graph().clone(), self.nodes());
        let seed = |rng: &mut Rng| (rng.usize(..chosen.len()), rng.usize(1..=1 + chosen.len() / 2));
        let seeds = Vec::from_iter(
            (0..self.rng.usize(..=1 + chosen.len() / 5)).map(|_| seed(&mut self.rng)),
        );
        let posted = if has_seeds {
            self.model.regions(&graph, &chosen, seeds.clone())
        } else {
            self.model.connected(&graph, &chosen)
        };
        rule(posted, move |all| {
            let nodes =
                Vec::from_iter((0..chosen.len()).filter(|&node| is_true(chosen[node], all)));
            let pieces = pieces(&nodes, &Vec::from_iter(graph.edges()));
            let fits = |piece: &Vec<usize>| {
                seeds
                    .iter()
                    .filter(|(node, _)| piece.contains(node))
                    .map(|&(_, size)| size)
                    .eq([piece.len()])
            };
            if has_seeds {
                pieces.len() == seeds.len() && pieces.iter().all(fits)
            } else {
                pieces.len() <= 1
            }
        })
    }

    fn on_edges(&mut self, form: Form) -> (Constraint, Test) {
        let (graph, count) = (self.edges.graph().clone(), self.edges.graph().node_count());
        let from = self.rng.usize(..count);
        let to = (from + self.rng.usize(1..count)) % count;
        let posted = match form {
            Loop => self.model.single_loop(&self.edges),
            Path => self.model.single_path(&self.edges, from, to),
            _ => self.model.spanning(&self.edges),
        };
        rule(posted, move |all| {
            let edges =
                Vec::from_iter(graph.edges().zip(all).filter(|it| *it.1 == 1).map(|it| it.0));
            let degree =
                |node| edges.iter().filter(|edge| edge.0 == node || edge.1 == node).count();
            let fits = |node: usize| match form {
                Spanning => true,
                Path if node == from || node == to => degree(node) == 1,
                _ => [0, 2].contains(&degree(node)),
            };
            let counts = |&node: &usize| matches!(form, Spanning) || degree(node) > 0;
            (0..count).all(fits)
                && pieces(&Vec::from_iter((0..count).filter(counts)), &edges).len() == 1
        })
    }
}

fn rule(constraint: Constraint, test: impl Fn(&[usize]) -> bool + 'static) -> (Constraint, Test) {
    (constraint, Box::new(test))
}

pub(crate) fn is_true(literal: Literal, all: &[usize]) -> bool {
    literal.holds(all[literal.cell().index()])
}

pub(crate) fn pick(cells: &[Cell], all: &[usize]) -> Vec<usize> {
    cells.iter().map(|cell| all[cell.index()]).collect()
}

/// The connected components of `nodes`.
fn pieces(nodes: &[usize], edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut pieces = Vec::from_iter(nodes.iter().map(|&node| vec![node]));
    for &(from, to) in edges {
        let find = |node| pieces.iter().position(|piece| piece.contains(&node));
        if let (Some(one), Some(other)) = (find(from), find(to))
            && one != other
        {
            let joined = pieces.swap_remove(one.max(other));
            pieces[one.min(other)].extend(joined);
        }
    }
    pieces
}

/// The sum leaves no remainder of 1 when divided by 3. It gives no reasons. In style 0 it does not
/// prune, in style 1 it adds its cells up afresh, and in style 2 it keeps a sum from the changes.
struct NoThirds {
    cells: Vec<Cell>,
    /// The positions that are fixed, and their sum.
    state: [Register; 2],
    style: u8,
}

impl Propagator for NoThirds {
    fn scope(&self) -> &[Cell] {
        &self.cells
    }

    fn holds(&self, values: &[usize]) -> bool {
        values.iter().sum::<usize>() % 3 != 1
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let ([mut fixed, mut sum], positions) = match self.style {
            0 => return Ok(()),
            1 => ([0, 0], (0..self.cells.len()).collect()),
            _ => (self.state.map(|register| store.get(register)), store.changed()),
        };
        for at in positions {
            if let Some(value) = store.value(self.cells[at]) {
                assert_eq!(fixed >> at & 1, 0, "a fixed cell cannot change again");
                (fixed, sum) = (fixed | 1 << at, sum + value as u64);
            }
        }
        store.set(self.state[0], fixed);
        store.set(self.state[1], sum);
        match Vec::from_iter((0..self.cells.len()).filter(|at| fixed >> at & 1 == 0))[..] {
            [last] => store.retain(self.cells[last], |value| (sum + value as u64) % 3 != 1),
            _ => Ok(()),
        }
    }

    fn wakes_on(&self) -> Event {
        Event::Fixed
    }
}
