//! Building a model's network once, however often the model is searched.

use std::sync::{Arc, OnceLock};

use super::network::Network;
use crate::constraints::{Definition, Rule, ValueElimination};
use crate::problem::Error;

/// A definition, with its network if that has been built.
#[derive(Clone)]
pub(crate) struct Prepared {
    /// Any change but to a name, the aim or the id must go through [`Self::edit`].
    pub(crate) definition: Definition,
    network: OnceLock<Result<Arc<Network>, Error>>,
    plain_network: OnceLock<Arc<Network>>,
}

impl Prepared {
    pub(crate) fn new() -> Self {
        Self {
            definition: Definition::new(),
            network: OnceLock::new(),
            plain_network: OnceLock::new(),
        }
    }

    /// Gives the definition to be changed, and drops the network, which that would outdate.
    pub(crate) fn edit(&mut self) -> &mut Definition {
        self.network.take();
        self.plain_network.take();
        &mut self.definition
    }

    pub(crate) fn network(&self) -> Result<Arc<Network>, Error> {
        let build =
            || self.definition.validate().map(|()| Arc::new(Network::new(&self.definition)));
        self.network.get_or_init(build).clone()
    }

    /// The network with each rule on its own, and all-different reduced to [`ValueElimination`].
    pub(crate) fn plain_network(&self) -> Result<Arc<Network>, Error> {
        let network = self.network()?;
        let build = || {
            if !self.definition.rules.iter().any(|rule| matches!(rule, Rule::Different(_))) {
                return network;
            }
            let mut plain = self.definition.clone();
            for rule in &mut plain.rules {
                if let Rule::Different(different) = rule {
                    *rule = Rule::Other(Arc::new(ValueElimination(Arc::clone(different))));
                }
            }
            Arc::new(Network::new(&plain))
        };
        Ok(Arc::clone(self.plain_network.get_or_init(build)))
    }
}
