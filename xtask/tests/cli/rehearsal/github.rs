//! A local stand-in for GitHub: its git server, and the few calls of its API that the workflows make.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::repositories::server::{self, Request, Response};

#[derive(Default)]
pub struct State {
    /// The open pull requests.
    pub pulls: Vec<Value>,
    pub comments: Vec<Value>,
    /// Each commit's id, and the status that was set on it.
    pub statuses: Vec<(String, Value)>,
    /// Whether the repository has been renamed, so that its old address redirects.
    pub is_renamed: bool,
    /// Whether it turns down anonymous downloads. It never asks for a login: the course is public.
    pub is_throttling: bool,
    /// Each of these happens once.
    pub mishaps: Vec<Mishap>,
}

/// A bad answer to the next request that starts in a certain way.
#[derive(Clone)]
pub struct Mishap {
    /// Such as `POST statuses`, or `GET info/refs` for git.
    pub request: &'static str,
    /// The status, and any headers.
    pub answer: &'static str,
    pub body: &'static str,
    /// Whether the request takes effect all the same.
    pub takes_effect: bool,
}

/// Serves the repositories under `root` until the test ends, and returns its URL.
pub fn serve(root: PathBuf, state: Arc<Mutex<State>>) -> String {
    let host = server::serve(move |request| answer(request, &root, &mut state.lock().unwrap()));
    format!("http://{host}")
}

fn answer(request: &Request, root: &Path, state: &mut State) -> Response {
    let git_path = request.path.strip_prefix("/school/course/");
    let api_path = request.path.strip_prefix("/repos/school/course/");
    if let Some(path) = api_path.filter(|_| state.is_renamed) {
        let status = if request.method == "GET" { 301 } else { 307 };
        let place = format!("/repositories/9/{path}?{}", request.query);
        return Response::new(&format!("{status} Moved\r\nLocation: {place}"), "{}");
    }
    let new_path = request.path.strip_prefix("/repositories/9/");
    let path = git_path.or(api_path).or(new_path).unwrap();

    let asked = format!("{} {path}", request.method);
    let mut mishaps = state.mishaps.iter();
    if let Some(index) = mishaps.position(|mishap| asked.starts_with(mishap.request)) {
        let mishap = state.mishaps.remove(index);
        if mishap.takes_effect {
            call_api(request, path, state);
        }
        return Response::new(mishap.answer, mishap.body);
    }
    if git_path.is_some() {
        return download(request, root, state);
    }
    match call_api(request, path, state) {
        Some(json) => Response::new("200 OK", json.to_string()),
        None => Response::new("403 Forbidden", "{}"),
    }
}

fn download(request: &Request, root: &Path, state: &State) -> Response {
    let login = request.login().unwrap_or_default();
    if state.is_throttling && !login.contains("contents=read") {
        let line = "ERR GitHub is temporarily limiting some unauthenticated downloads";
        let head = "200 OK\r\nContent-Type: application/x-git-upload-pack-advertisement";
        return Response::new(head, format!("{:04x}{line}", line.len() + 4));
    }
    Response::from_git(root, request)
}

/// `None` if the call is not allowed.
fn call_api(request: &Request, path: &str, state: &mut State) -> Option<Value> {
    // The rehearsal's tokens spell out their job's permissions.
    let may = |permission: &str| request.header("authorization").contains(permission);
    let parameter = |name: &str| {
        let mut parameters = request.query.split('&');
        parameters.find_map(|parameter| parameter.strip_prefix(&format!("{name}=")))
    };
    let page = |all: &[Value]| {
        let number = |name, default| parameter(name).map_or(default, |it| it.parse().unwrap());
        let mut pages = all.chunks(number("per_page", 30).min(100));
        json!(pages.nth(number("page", 1) - 1).unwrap_or_default())
    };
    let body: Value = serde_json::from_slice(&request.body).unwrap_or_default();
    let path: Vec<&str> = path.split('/').collect();
    match (request.method.as_str(), &path[..]) {
        ("GET", ["pulls"]) if may("pull-requests") => {
            let mut pulls = state.pulls.clone();
            // `head=owner:branch` looks only in that owner's repository of the course's own name.
            if let Some((owner, branch)) = parameter("head").and_then(|it| it.split_once("%3A")) {
                pulls.retain(|pull| {
                    let head = &pull["head"];
                    head["repo"]["full_name"] == format!("{owner}/course") && head["ref"] == branch
                });
            }
            Some(page(&pulls))
        }
        ("GET", ["issues", "1", "comments"]) => Some(page(&state.comments)),
        ("POST", ["issues", "1", "comments"]) if may("pull-requests=write") => {
            let user = json!({ "login": "github-actions[bot]" });
            let comment = json!({ "id": state.comments.len(), "user": user, "body": body["body"] });
            state.comments.push(comment.clone());
            Some(comment)
        }
        ("PATCH", ["issues", "comments", id]) if may("pull-requests=write") => {
            state.comments[id.parse::<usize>().unwrap()]["body"] = body["body"].clone();
            Some(body)
        }
        ("POST", ["statuses", commit]) if may("statuses=write") => {
            state.statuses.push((commit.to_string(), body.clone()));
            Some(body)
        }
        _ => None,
    }
}
