//! What only crosswords can do. A fill goes as its text, for the package to read back.

use crossgrain::crossword::{Explanation, Filler};
use crossgrain::{Error, Job, Options, Summary, Verdict};
use serde_json::{Value, json};

use crate::answer::Drawing;
use crate::run::Outbox;

pub(crate) fn filler(job: &dyn Job) -> Result<&Filler, Error> {
    job.puzzle().downcast_ref().ok_or_else(|| Error::Usage("this is no crossword".into()))
}

pub(crate) fn candidates(
    job: &dyn Job,
    slot: &str,
    options: &Options,
    outbox: &Outbox,
) -> Result<Summary, Error> {
    filler(job)?.candidates(slot.parse()?, options, |candidate| {
        let (verdict, fill) = match candidate.verdict {
            Verdict::Fills(fill) => ("fills", Some(fill.to_string())),
            Verdict::Dead => ("dead", None),
            Verdict::Unknown => ("unknown", None),
        };
        let (word, score) = (candidate.word, candidate.score);
        outbox.line(&json!({"word": word, "score": score, "verdict": verdict, "fill": fill}))
    })
}

/// Sends an impasse, if there is one.
pub(crate) fn explain(job: &dyn Job, options: &Options, outbox: &Outbox) -> Result<Summary, Error> {
    let (explanation, summary) = filler(job)?.explain(options)?;
    if let Explanation::Unfillable(impasse) = explanation {
        let remedies = (impasse.remedies.iter()).map(
            |remedy| json!({"message": format!("{}.", remedy.change), "grid": remedy.fill.rows()}),
        );
        let line = json!({
            "slots": impasse.slots,
            "minimal": impasse.minimal,
            "message": impasse.message,
            "grid": impasse.rows,
            "remedies": Value::from_iter(remedies),
            "report": impasse.to_string(),
        });
        let _ = outbox.send(Ok((line.to_string(), None, Some(Drawing(impasse.draw())))));
    }
    Ok(summary)
}
