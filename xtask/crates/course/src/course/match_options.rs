//! `tolerance` and `any_order`, which a group gives its cases and a case may change.

use super::fields::{Fields, parse_bool};
use super::yaml::Node;
use crate::model::difference::MatchOptions;
use crate::model::types::Type;
use crate::support::error::Problem;

/// Reads those keys, for a function that `returns` this type. Absent ones stay as `inherited`.
pub(super) fn read(
    fields: &Fields,
    returns: Option<&Type>,
    inherited: MatchOptions,
) -> MatchOptions {
    let tolerance = fields.optional("tolerance", |node| tolerance(node, returns));
    let any_order = fields.optional("any_order", |node| any_order(node, returns));
    MatchOptions {
        tolerance: tolerance.unwrap_or(inherited.tolerance),
        any_order: any_order.unwrap_or(inherited.any_order),
    }
}

fn tolerance(node: &Node, returns: Option<&Type>) -> Result<f64, Problem> {
    if let Some(returns) = returns
        && !returns.has_floats()
    {
        let what = format!("the answer, {returns}, has no f32 or f64 in it");
        return Err(Problem::new(what, "remove `tolerance`"));
    }
    match *node.spelled_number().as_ref().unwrap_or(node) {
        Node::Natural(number) => Ok(number as f64),
        Node::Float(number) if number.is_finite() && number >= 0.0 => Ok(number),
        _ => Err(Problem::new(
            format!("cannot use {node}"),
            "write a number from 0 up, like 1e-9",
        )),
    }
}

fn any_order(node: &Node, returns: Option<&Type>) -> Result<bool, Problem> {
    let is_on = parse_bool(node)?;
    match returns {
        Some(returns) if is_on && !returns.has_outermost_list() => Err(Problem::new(
            format!("the answer, {returns}, is not a list"),
            "remove `any_order`, or return a Vec or a set",
        )),
        _ => Ok(is_on),
    }
}
