//! Runs a property on many seeds, on all cores.

use crate::toyc::Failure;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, thread};

/// A run stops after this many failures.
const MOST_FAILURES: usize = 5;

fn setting(name: &str, default: u64) -> u64 {
    env::var_os(name).map_or(default, |text| {
        let number = text.to_str().and_then(|text| text.parse().ok());
        number.unwrap_or_else(|| panic!("{name} must be a whole number"))
    })
}

pub(crate) fn for_each_seed(
    name: &str,
    default_cases: u64,
    property: impl Fn(u64) -> Result<(), Failure> + Sync,
) {
    let first = setting("TOY_PROPERTY_SEED", 0);
    let cases = setting("TOY_PROPERTY_CASES", default_cases);
    assert!(cases > 0, "TOY_PROPERTY_CASES must be at least 1");
    let (next, failures) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    let work = || {
        while failures.lock().unwrap().len() < MOST_FAILURES {
            let case = next.fetch_add(1, Ordering::Relaxed);
            if case >= cases {
                break;
            }
            if case > 0 && case % 1000 == 0 {
                println!("{name}: {case} of {cases}");
            }
            let seed = first.wrapping_add(case);
            if let Err(failure) = property(seed) {
                println!(
                    "{}\nTo repeat: TOY_PROPERTY_SEED={seed} TOY_PROPERTY_CASES=1 \
                     cargo test --release --test property {name}\n",
                    failure.keep()
                );
                failures.lock().unwrap().push(seed);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    let failures = failures.into_inner().unwrap();
    assert!(failures.is_empty(), "{name} fails on seeds {failures:?}");
    println!("{name}: {cases} cases from seed {first} pass");
}
