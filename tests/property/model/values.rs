//! What the model knows of values and variables.

use super::Grid;

#[derive(Clone)]
pub(crate) enum Value {
    Tensor(Vec<usize>, Grid),
    Struct(usize, Vec<Value>),
    Void,
}

impl Value {
    pub(crate) fn shape(&self) -> Option<&[usize]> {
        match self {
            Self::Tensor(shape, _) => Some(shape),
            _ => None,
        }
    }

    /// Whether it depends on the variable of a `grad`.
    pub(crate) fn is_active(&self) -> bool {
        match self {
            Self::Tensor(_, grid) => grid.is_active(),
            Self::Struct(_, fields) => fields.iter().any(Self::is_active),
            Self::Void => false,
        }
    }

    pub(crate) fn is_shaped_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tensor(a, _), Self::Tensor(b, _)) => a == b,
            (Self::Struct(a, x), Self::Struct(b, y)) => {
                a == b && x.iter().zip(y).all(|(x, y)| x.is_shaped_like(y))
            }
            _ => false,
        }
    }

    /// A value that may be either.
    pub(super) fn or(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Tensor(a, x), Self::Tensor(b, y)) if a == b => {
                Some(Self::Tensor(a.clone(), x.or(*y)?))
            }
            (Self::Struct(a, x), Self::Struct(b, y)) if a == b => {
                let fields = x.iter().zip(y).map(|(x, y)| x.or(y));
                Some(Self::Struct(*a, fields.collect::<Option<_>>()?))
            }
            _ => None,
        }
    }

    pub(super) fn map(&self, change: &dyn Fn(Grid) -> Option<Grid>) -> Option<Self> {
        match self {
            Self::Tensor(shape, grid) => Some(Self::Tensor(shape.clone(), change(*grid)?)),
            Self::Struct(number, fields) => {
                let fields = fields.iter().map(|field| field.map(change));
                Some(Self::Struct(*number, fields.collect::<Option<_>>()?))
            }
            Self::Void => None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) value: Value,
    /// It is declared as a struct, so its fields can be taken.
    pub(super) has_fields: bool,
    pub(crate) is_static: bool,
}

impl Variable {
    pub(super) fn counter(name: &str, grid: Grid) -> Self {
        Self {
            name: name.into(),
            value: Value::Tensor(Vec::new(), grid),
            has_fields: false,
            is_static: false,
        }
    }
}

pub(crate) type Scope = Vec<Variable>;

/// Widens each variable of `scope` to what it is on another path, whose scope may be longer.
pub(super) fn merge(scope: &mut Scope, other: &Scope) -> Option<()> {
    for (variable, other) in scope.iter_mut().zip(other) {
        variable.value = variable.value.or(&other.value)?;
    }
    Some(())
}

/// The value of a variable, or of a field such as `s.f0.f1`.
pub(super) fn find<'s>(scope: &'s Scope, path: &str) -> Option<&'s Value> {
    let mut parts = path.split(".f");
    let name = parts.next()?;
    let root = &scope.iter().find(|variable| variable.name == name)?.value;
    parts.try_fold(root, |value, index| match value {
        Value::Struct(_, fields) => fields.get(index.parse::<usize>().ok()?),
        _ => None,
    })
}

pub(super) fn find_mut<'s>(scope: &'s mut Scope, path: &str) -> Option<&'s mut Value> {
    let mut parts = path.split(".f");
    let name = parts.next()?;
    let root = scope.iter_mut().find(|variable| variable.name == name)?;
    parts.try_fold(&mut root.value, |value, index| match value {
        Value::Struct(_, fields) => fields.get_mut(index.parse::<usize>().ok()?),
        _ => None,
    })
}

/// Every variable and field that can be named, the most recent first.
pub(crate) fn paths(scope: &Scope) -> Vec<(String, &Value)> {
    let mut paths = Vec::new();
    let mut pending: Vec<_> = scope
        .iter()
        .map(|v| (v.name.clone(), &v.value, v.has_fields))
        .collect();
    while let Some((path, value, has_fields)) = pending.pop() {
        if let (Value::Struct(_, fields), true) = (value, has_fields) {
            for (index, field) in fields.iter().enumerate() {
                pending.push((format!("{path}.f{index}"), field, true));
            }
        }
        paths.push((path, value));
    }
    paths
}

/// Those that may be assigned.
pub(crate) fn places(scope: &Scope) -> Vec<(String, &Value)> {
    let mut places = paths(scope);
    places.retain(|(path, _)| !path.starts_with(['i', 'n']));
    places
}

pub(crate) fn count(shape: &[usize]) -> usize {
    shape.iter().fold(1, |all, &size| all.saturating_mul(size))
}
