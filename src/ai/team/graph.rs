//! Coordination graphs: value rules over several players' actions, solved exactly by variable
//! elimination, after UvA Trilearn.

use arrayvec::ArrayVec;

/// The most players in one graph.
pub(crate) const AGENTS: usize = 8;

/// The most actions that one of them has.
const ACTIONS: usize = 4;

/// One action for each agent.
pub(crate) type Joint = [usize; AGENTS];

/// A sum of local payoffs. It keeps its tables between uses, so a steady match never allocates.
#[derive(Clone, Debug, Default)]
pub(crate) struct Graph {
    /// How many actions each agent has.
    actions: ArrayVec<usize, AGENTS>,
    /// What each agent's actions pay whatever the others do.
    alone: [[f32; ACTIONS]; AGENTS],
    /// One bit for each agent who shares a payoff with this one.
    neighbours: [u8; AGENTS],
    /// The payoffs that several agents share.
    factors: Vec<Table>,
    payoffs: Vec<f32>,
    /// What is earned whatever the remaining agents do.
    settled: f32,
    /// Each eliminated agent's best action for every choice of its neighbours.
    replies: Vec<u8>,
}

/// A table with one cell for each joint action of the agents in `scope`.
#[derive(Clone, Copy, Debug)]
struct Table {
    /// One bit for each agent.
    scope: u8,
    start: usize,
    /// How far apart an agent's actions lie; 0 for one outside the scope.
    strides: [u16; AGENTS],
}

impl Table {
    #[inline]
    fn cell(&self, joint: &Joint) -> usize {
        self.start
            + self
                .strides
                .iter()
                .zip(joint)
                .map(|(&stride, action)| usize::from(stride) * action)
                .sum::<usize>()
    }
}

fn members(scope: u8) -> impl Iterator<Item = usize> {
    (0..AGENTS).filter(move |agent| scope & (1 << agent) != 0)
}

impl Graph {
    /// Starts afresh with agents who have these numbers of actions.
    pub fn reset(&mut self, actions: impl IntoIterator<Item = usize>) {
        self.actions = actions.into_iter().collect();
        for (payoffs, &count) in self.alone.iter_mut().zip(&self.actions) {
            *payoffs =
                std::array::from_fn(|action| if action < count { 0.0 } else { f32::NEG_INFINITY });
        }
        (self.neighbours, self.settled) = ([0; AGENTS], 0.0);
        self.factors.clear();
        self.payoffs.clear();
        self.replies.clear();
    }

    /// A table for `scope` that begins at `start`, and its size.
    fn table(&self, scope: u8, start: usize) -> (Table, usize) {
        let (mut strides, mut size) = ([0; AGENTS], 1);
        for agent in members(scope) {
            strides[agent] = size as u16;
            size *= self.actions[agent];
        }
        (Table { scope, start, strides }, size)
    }

    /// Adds a value rule: `payoff` is earned when each `(agent, action)` holds. A rule whose facts
    /// are false is simply never added, which is what keeps the graph sparse.
    #[inline]
    pub fn rule(&mut self, actions: &[(usize, usize)], payoff: f32) {
        match *actions {
            [] => self.settled += payoff,
            [(agent, action)] => self.alone[agent][action] += payoff,
            _ => self.share(actions, payoff),
        }
    }

    fn share(&mut self, actions: &[(usize, usize)], payoff: f32) {
        let (mut scope, mut joint) = (0, [0; AGENTS]);
        for &(agent, action) in actions {
            scope |= 1 << agent;
            joint[agent] = action;
        }
        let known = self.factors.iter().find(|factor| factor.scope == scope).copied();
        let factor = known.unwrap_or_else(|| {
            let (factor, size) = self.table(scope, self.payoffs.len());
            self.payoffs.resize(factor.start + size, 0.0);
            self.add(factor);
            factor
        });
        self.payoffs[factor.cell(&joint)] += payoff;
    }

    #[inline]
    fn add(&mut self, factor: Table) {
        self.factors.push(factor);
        members(factor.scope)
            .for_each(|agent| self.neighbours[agent] |= factor.scope & !(1 << agent));
    }

    /// The best joint action and its total. It uses the graph up.
    pub fn solve(&mut self) -> (Joint, f32) {
        // Taking the least connected first keeps the tables small.
        let mut order: ArrayVec<usize, AGENTS> = (0..self.actions.len()).collect();
        if self.factors.len() > 1 {
            order.sort_unstable_by_key(|&agent| (self.neighbours[agent].count_ones(), agent));
        }
        self.solve_in_order(&order)
    }

    fn solve_in_order(&mut self, order: &[usize]) -> (Joint, f32) {
        let (mut joint, mut replies) = ([0; AGENTS], ArrayVec::<_, AGENTS>::new());
        for &agent in order {
            if self.neighbours[agent] == 0 {
                joint[agent] = best(&self.alone[agent]);
                self.settled += self.alone[agent][joint[agent]];
            } else {
                replies.push((agent, self.eliminate(agent)));
            }
        }
        for (agent, reply) in replies.iter().rev() {
            joint[*agent] = usize::from(self.replies[reply.cell(&joint)]);
        }
        (joint, self.settled)
    }

    /// Replaces every payoff that involves `agent` by the best it can do against each choice of
    /// its neighbours, and returns where those best replies are recorded.
    fn eliminate(&mut self, agent: usize) -> Table {
        let scope = self.neighbours[agent];
        let (left, size) = self.table(scope, self.payoffs.len());
        let reply = Table { start: self.replies.len(), ..left };
        let mut others = 0;
        for index in 0..self.factors.len() {
            if self.factors[index].scope & (1 << agent) == 0 {
                self.factors.swap(others, index);
                others += 1;
            }
        }
        let (mut joint, last) = ([0; AGENTS], self.actions[agent] - 1);
        for _ in 0..size {
            let mut totals = self.alone[agent];
            for factor in &self.factors[others..] {
                let (first, stride) = (factor.cell(&joint), usize::from(factor.strides[agent]));
                for (action, total) in totals.iter_mut().enumerate() {
                    *total += self.payoffs[first + action.min(last) * stride];
                }
            }
            let action = best(&totals);
            self.payoffs.push(totals[action]);
            self.replies.push(action as u8);
            for neighbour in members(scope) {
                joint[neighbour] += 1;
                if joint[neighbour] < self.actions[neighbour] {
                    break;
                }
                joint[neighbour] = 0;
            }
        }
        self.factors.truncate(others);
        self.neighbours.iter_mut().for_each(|neighbours| *neighbours &= !(1 << agent));
        if scope.is_power_of_two() {
            let alone = self.alone[scope.trailing_zeros() as usize].iter_mut();
            alone.zip(&self.payoffs[left.start..]).for_each(|(alone, payoff)| *alone += payoff);
        } else {
            self.add(left);
        }
        reply
    }
}

/// The first of the actions that pay most.
#[inline]
fn best(payoffs: &[f32; ACTIONS]) -> usize {
    let better = |a: usize, b: usize| if payoffs[b] > payoffs[a] { b } else { a };
    better(better(0, 1), better(2, 3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Dice;

    type Rule = (Vec<(usize, usize)>, f32);

    fn graph(actions: &[usize], rules: &[Rule]) -> Graph {
        let mut graph = Graph::default();
        graph.reset(actions.iter().copied());
        for (conditions, payoff) in rules {
            graph.rule(conditions, *payoff);
        }
        graph
    }

    fn orders(agents: usize) -> Vec<Vec<usize>> {
        (0..agents).fold(vec![Vec::new()], |orders, agent| {
            let inserted =
                |order: &Vec<usize>, at: usize| [&order[..at], &[agent], &order[at..]].concat();
            orders.iter().flat_map(|order| (0..=agent).map(|at| inserted(order, at))).collect()
        })
    }

    fn total(rules: &[Rule], joint: &Joint) -> f32 {
        let holds = |rule: &&Rule| rule.0.iter().all(|&(agent, action)| joint[agent] == action);
        rules.iter().filter(holds).map(|rule| rule.1).sum()
    }

    #[test]
    fn the_textbook_graph_has_one_answer_in_all_orders() {
        let tables = [(0, 1, [[4, 0], [1, 3]]), (0, 2, [[0, 2], [5, 1]]), (2, 3, [[1, 0], [2, 6]])];
        let cells = |(a, b, table): (usize, usize, [[u8; 2]; 2])| {
            [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(i, j)| (vec![(a, i), (b, j)], f32::from(table[i][j])))
        };
        let rules: Vec<Rule> = tables.into_iter().flat_map(cells).collect();
        assert_eq!(orders(4).len(), 24);
        for order in orders(4) {
            let (joint, value) = graph(&[2; 4], &rules).solve_in_order(&order);
            assert_eq!((&joint[..4], value), (&[0, 0, 1, 1][..], 12.0));
        }
    }

    #[test]
    fn elimination_equals_brute_force_on_random_graphs_in_every_order() {
        for seed in 0..60 {
            let mut dice = Dice::new(seed, 0);
            let actions: Vec<usize> = (0..2 + dice.below(4)).map(|_| 1 + dice.below(4)).collect();
            let mut rules: Vec<Rule> = Vec::new();
            for _ in 0..dice.below(30) {
                let involved: Vec<usize> =
                    (0..actions.len()).filter(|_| dice.chance(0.4)).collect();
                let conditions =
                    involved.into_iter().map(|agent| (agent, dice.below(actions[agent]))).collect();
                rules.push((conditions, dice.below(21) as f32 - 10.0));
            }
            let numbered = |mut number: usize| {
                let mut joint = [0; AGENTS];
                for (action, count) in joint.iter_mut().zip(&actions) {
                    (*action, number) = (number % count, number / count);
                }
                total(&rules, &joint)
            };
            let best =
                (0..actions.iter().product()).map(numbered).fold(f32::NEG_INFINITY, f32::max);
            for order in orders(actions.len()) {
                let (joint, value) = graph(&actions, &rules).solve_in_order(&order);
                assert_eq!(
                    (value, total(&rules, &joint)),
                    (best, best),
                    "seed {seed}, order {order:?}"
                );
            }
        }
    }
}
