//! Whose fault a limit is. The solution's budget gives a verdict that names it; the machine's
//! shortage gives an error, and never a mark.

mod budgets;
mod crowd;
mod kernels;
mod machine;
mod reinstalled;
