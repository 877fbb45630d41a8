//! A container's limit on processor time, as set by `docker run --cpus=2`.
//!
//! Such a process still sees every processor of the machine. With a thread for each, it would use up
//! its time early in each period, and then stand still.
//!
//! 1. `/proc/self/mountinfo` says where each hierarchy of control groups is mounted.
//! 2. `/proc/self/cgroup` says which group of that hierarchy the process is in.
//! 3. That group's quota applies, and so does that of each group above it.
//!
//! A file that is missing, or makes no sense, sets no limit.

use core::iter;

use crate::file::Lines;
use crate::text::Text;

/// Several times as long as the paths that Kubernetes makes. `PATH_MAX` would take much of a small stack.
type Path = Text<1024>;

/// How many processors the quota can keep busy, rounded up; `None` if there is no quota.
pub(super) fn processors() -> Option<usize> {
    let mut mounts = Lines::open(c"/proc/self/mountinfo")?;
    let mut least = None;
    while let Some(line) = mounts.next() {
        let limit = Mount::parse(line).and_then(|mount| mount.limit());
        least = least.into_iter().chain(limit).min();
    }
    least
}

/// Linux has two interfaces to control groups, and a machine may have both.
#[derive(Clone, Copy)]
enum Version {
    One,
    Two,
}

/// A mounted hierarchy that can limit processor time.
struct Mount {
    version: Version,
    /// The group that is mounted. A container sees nothing above its own.
    top: Path,
    /// The folder of that group.
    folder: Path,
}

impl Mount {
    /// Reads a line such as `37 36 0:33 / /sys/fs/cgroup/cpu rw shared:1 - cgroup cgroup rw,cpu`.
    fn parse(line: &[u8]) -> Option<Self> {
        let mut fields = split(line, b' ');
        let (top, folder) = (fields.nth(3)?, fields.next()?);
        fields.find(|&field| field == b"-")?;
        let (file_system, options) = (fields.next()?, fields.nth(1)?);
        let version = match file_system {
            b"cgroup" if names_cpu(options) => Version::One,
            b"cgroup2" => Version::Two,
            _ => return None,
        };
        Some(Self {
            version,
            top: unescape(top)?,
            folder: unescape(folder)?,
        })
    }

    /// The tightest limit from this process's group up to the top.
    fn limit(&self) -> Option<usize> {
        let own = self.version.own_group()?;
        let top = self.top.as_bytes();
        let below_top = own
            .as_bytes()
            .strip_prefix(top.strip_suffix(b"/").unwrap_or(top))?;
        let is_inside = below_top.first().is_none_or(|&byte| byte == b'/')
            && split(below_top, b'/').all(|name| name != b"..");
        if !is_inside {
            return None;
        }
        iter::successors(Some(below_top), |group| parent(group))
            .filter_map(|group| self.limit_of(group))
            .min()
    }

    /// A group may run for `quota` microseconds in each `period`. No quota is `-1`, or `max`.
    fn limit_of(&self, group: &[u8]) -> Option<usize> {
        let (quota, period) = match self.version {
            Version::One => (
                self.number(group, b"/cpu.cfs_quota_us", 0)?,
                self.number(group, b"/cpu.cfs_period_us", 0)?,
            ),
            Version::Two => (
                self.number(group, b"/cpu.max", 0)?,
                self.number(group, b"/cpu.max", 1)?,
            ),
        };
        Some(quota.div_ceil(period))
    }

    /// The word at this position in one of a group's files, if it is a positive number.
    fn number(&self, group: &[u8], file: &[u8], position: usize) -> Option<usize> {
        let mut path = Path::new();
        for part in [self.folder.as_bytes(), group, file] {
            path.push(part).ok()?;
        }
        let mut lines = Lines::open(path.as_c_str())?;
        let word = split(lines.next()?, b' ').nth(position)?;
        let number = str::from_utf8(word).ok()?.parse().ok()?;
        (number > 0).then_some(number)
    }
}

impl Version {
    /// This process's group, from a line such as `3:cpu,cpuacct:/jobs/a`, or `0::/jobs/a`.
    fn own_group(self) -> Option<Path> {
        let mut lines = Lines::open(c"/proc/self/cgroup")?;
        loop {
            let mut fields = lines.next()?.splitn(3, |&byte| byte == b':');
            let (controllers, group) = (fields.nth(1)?, fields.next()?);
            let is_ours = match self {
                Self::One => names_cpu(controllers),
                Self::Two => controllers.is_empty(),
            };
            if is_ours {
                let mut path = Path::new();
                path.push(group).ok()?;
                return Some(path);
            }
        }
    }
}

fn split(text: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    text.split(move |&byte| byte == separator)
}

fn names_cpu(list: &[u8]) -> bool {
    split(list, b',').any(|name| name == b"cpu")
}

/// `/a` for `/a/b`, and the empty path for `/a`.
fn parent(group: &[u8]) -> Option<&[u8]> {
    Some(&group[..group.iter().rposition(|&byte| byte == b'/')?])
}

/// `mountinfo` writes a space in a path as `\040`, and a few other bytes in the same way.
fn unescape(escaped: &[u8]) -> Option<Path> {
    let mut pieces = split(escaped, b'\\');
    let mut path = Path::new();
    path.push(pieces.next()?).ok()?;
    for piece in pieces {
        let (octal, rest) = piece.split_at_checked(3)?;
        let byte = u8::from_str_radix(str::from_utf8(octal).ok()?, 8).ok()?;
        path.push(&[byte]).and_then(|()| path.push(rest)).ok()?;
    }
    Some(path)
}
