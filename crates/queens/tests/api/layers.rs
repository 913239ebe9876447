//! Imports go one way: no module uses a higher layer, and no modules use each other in a circle.
//!
//! A re-export is followed to where the thing is defined, and a folder counts as one module beside
//! its siblings. Test code may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The library's layers, from the bottom, as `docs/architecture.md` has them.
const LAYERS: [&str; 4] = [
    "board memory output",
    "count cover hint list method rules settings solve",
    "ask check leetcode picture report screenshot text",
    "job judge",
];

type Name = Vec<String>;

/// A path in a file, and what it is called there if a `use` brings it in.
struct Mention {
    path: Name,
    alias: Option<String>,
    reexport: bool,
}

/// What each module of a crate mentions.
#[derive(Default)]
struct Modules(BTreeMap<Name, Vec<Mention>>);

impl Modules {
    fn of(package: &str) -> Self {
        let mut modules = Self::default();
        modules
            .read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(package).join("src"), &[]);
        modules
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let own = (!["mod", "lib"].contains(&stem)).then(|| stem.to_owned());
            let name: Name = parent.iter().cloned().chain(own).collect();
            if path.is_dir() {
                self.read(&path, &name);
            } else if path.extension().is_some_and(|end| end == "rs") && stem != "tests" {
                self.add(name, &fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, name: Name, source: &str) {
        let code = source.split("mod tests {").next().unwrap().parse().unwrap();
        scan(code, &[], None, self.0.entry(name).or_default());
    }

    /// The module that defines what a path means in `module`, if it is in this crate.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<Name> {
        let mut at = module.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(segment)].concat();
            let mut mentions = self.0.get(&at).into_iter().flatten();
            let import = mentions.find(|mention| mention.alias.as_ref() == Some(segment));
            // A function may share its name with a module, as `count` does.
            let is_module =
                self.0.contains_key(&child) && (index + 1 < path.len() || import.is_none());
            match (segment.as_str(), import) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if is_module => at = child,
                (_, Some(import)) if index > 0 => return self.resolve(&at, &import.path),
                _ => return (index > 0).then_some(at),
            }
        }
        Some(at)
    }

    /// Who uses whom.
    fn imports(&self, with_reexports: bool) -> BTreeSet<(Name, Name)> {
        let all = self.0.iter().flat_map(|(from, all)| all.iter().map(move |one| (from, one)));
        all.filter(|(_, mention)| with_reexports || !mention.reexport)
            .filter_map(|(from, mention)| Some((from.clone(), self.resolve(from, &mention.path)?)))
            .filter(|(from, to)| from != to)
            .collect()
    }

    /// The imports that lie on a circle, each between two siblings or a module and its child.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeMap::<Name, BTreeSet<(Name, Name)>>::new();
        for (from, to) in self.imports(false) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let [a, b] = [&from, &to].map(|name| name[..name.len().min(shared + 1)].to_vec());
            edges.entry(from[..shared].to_vec()).or_default().insert((a, b));
        }
        let mut found = Vec::new();
        for (from, to, edges) in
            edges.values().flat_map(|all| all.iter().map(move |(a, b)| (a, b, all)))
        {
            let (mut reached, mut waiting) = (BTreeSet::from([to]), vec![to]);
            while let Some(module) = waiting.pop() {
                let used = edges.iter().filter(|edge| edge.0 == *module).map(|edge| &edge.1);
                waiting.extend(used.filter(|used| reached.insert(*used)));
            }
            if reached.contains(from) {
                found.push(format!("{} uses {}", from.join("/"), to.join("/")));
            }
        }
        found
    }
}

/// Collects the paths among the tokens, each after `prefix`. Within a `use`, `public` says whether
/// it is a re-export.
fn scan(
    tokens: TokenStream,
    prefix: &[String],
    mut public: Option<bool>,
    found: &mut Vec<Mention>,
) {
    let (mut tokens, mut path, mut after_pub) =
        (tokens.into_iter().peekable(), prefix.to_vec(), false);
    let is = |token: &TokenTree, text: &str| {
        !matches!(token, TokenTree::Group(_)) && token.to_string() == text
    };
    while let Some(token) = tokens.next() {
        match &token {
            _ if is(&token, "pub") => {
                after_pub = true;
                tokens.next_if(|next| matches!(next, TokenTree::Group(_)));
                continue;
            }
            _ if is(&token, "use") && !tokens.peek().is_some_and(|next| is(next, "<")) => {
                public = Some(after_pub);
            }
            _ if is(&token, ";") => public = None,
            TokenTree::Group(group)
                if public.is_some() && group.delimiter() == Delimiter::Brace =>
            {
                scan(group.stream(), &path, public, found);
            }
            TokenTree::Group(group) => scan(group.stream(), &[], None, found),
            _ if matches!(token, TokenTree::Ident(_)) || is(&token, "*") && public.is_some() => {
                path.push(token.to_string());
                if tokens.next_if(|next| is(next, ":")).is_some()
                    && tokens.next_if(|next| is(next, ":")).is_some()
                {
                    continue;
                }
                let renamed = public.and_then(|_| tokens.next_if(|next| is(next, "as")));
                let alias = renamed.and_then(|_| tokens.next()).unwrap_or(token).to_string();
                if path.len() > 1 {
                    let (alias, reexport) = (public.map(|_| alias), public == Some(true));
                    found.push(Mention { path: path.clone(), alias, reexport });
                }
            }
            _ => {}
        }
        (path, after_pub) = (prefix.to_vec(), false);
    }
}

#[test]
fn no_module_of_the_library_uses_a_higher_layer() {
    let layer = |name: &Name| {
        let holds = |layer: &&str| layer.split(' ').any(|module| module == name[0]);
        LAYERS.iter().position(holds).unwrap_or_else(|| panic!("{} is in no layer", name[0]))
    };
    let imports = Modules::of("queens").imports(true);
    let between_modules = imports.iter().filter(|(from, _)| !from.is_empty());
    let upward: Vec<_> = between_modules.filter(|(from, to)| layer(from) < layer(to)).collect();
    assert!(upward.is_empty() && imports.len() > 300, "{upward:?}");
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    let circles = ["queens-engine", "queens", "queens-cli", "queens-py", "queens-web"]
        .map(|package| Modules::of(package).circles());
    assert!(circles.iter().all(Vec::is_empty), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_re_exports_and_folders() {
    let circles = |deep: &str| {
        let mut modules = Modules::default();
        for (name, source) in [
            ("", "pub use a::{One as First, two};"),
            ("a", "use crate::{b::{self, Three}}; // crate::c::Four"),
            ("b", "pub(crate) use deep::Three;"),
            ("b/deep", deep),
            ("c", "use super::b::Three;"),
        ] {
            modules.add(name.split_terminator('/').map(String::from).collect(), source);
        }
        modules.circles()
    };
    assert!(circles("use std::fmt; mod tests { use crate::First; }").is_empty());
    assert_eq!(circles("fn f(x: crate::First) {}"), ["a uses b", "b uses a"]);
    assert_eq!(circles("fn f() { super::super::c::g() }"), ["b uses c", "c uses b"]);
}
