//! A local stand-in for the few calls of GitHub's API that the workflows make.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

#[derive(Default)]
pub struct State {
    pub pulls: Vec<Value>,
    pub comments: Vec<Value>,
    /// Each commit's id, and the status that was set on it.
    pub statuses: Vec<(String, Value)>,
    /// Whether the repository has been renamed, so that its old address redirects.
    pub is_renamed: bool,
    /// Each of these happens once.
    pub mishaps: Vec<Mishap>,
}

/// A bad answer to the next request that starts in a certain way.
#[derive(Clone)]
pub struct Mishap {
    /// Such as `POST statuses`.
    pub request: &'static str,
    /// The status, and any headers.
    pub answer: &'static str,
    /// Whether the request takes effect all the same.
    pub takes_effect: bool,
}

/// Serves on a loopback port until the test ends, and returns the API's URL.
pub fn serve(state: Arc<Mutex<State>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        listener
            .incoming()
            .for_each(|stream| answer(stream.unwrap(), &state))
    });
    url
}

fn answer(mut stream: TcpStream, state: &Mutex<State>) {
    let mut reader = BufReader::new(&stream);
    let head: Vec<String> = (&mut reader)
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.is_empty())
        .collect();
    let header = |name: &str| {
        head.iter()
            .find_map(|line| line.strip_prefix(name))
            .unwrap_or("0")
    };
    let mut body = vec![0; header("Content-Length: ").parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    let body: Value = serde_json::from_slice(&body).unwrap_or_default();
    // The rehearsal's tokens spell out their job's permissions.
    let may_read = |scope: &str| header("Authorization: Bearer ").contains(scope);
    let may_write =
        |scope: &str| header("Authorization: Bearer ").contains(&format!("{scope}=write"));

    let request: Vec<&str> = head[0].split(' ').collect();
    let (path, query) = request[1].split_once('?').unwrap_or((request[1], ""));
    let mut state = state.lock().unwrap();
    let path = match path.strip_prefix("/repos/school/course/") {
        Some(path) if state.is_renamed => {
            let moved = format!("301 Moved\r\nLocation: /repositories/9/{path}?{query}");
            return send(&mut stream, &moved, "{}");
        }
        Some(path) => path,
        None => path.strip_prefix("/repositories/9/").unwrap(),
    };
    let asked = format!("{} {path}", request[0]);
    let mut mishaps = state.mishaps.iter();
    let mishap = mishaps.position(|mishap| asked.starts_with(mishap.request));
    let mishap = mishap.map(|index| state.mishaps.remove(index));
    if let Some(mishap) = mishap.as_ref().filter(|mishap| !mishap.takes_effect) {
        return send(&mut stream, mishap.answer, "{}");
    }
    let path: Vec<&str> = path.split('/').collect();
    let page = |all: &[Value]| {
        let number: usize = query.rsplit_once("&page=").unwrap().1.parse().unwrap();
        json!(all.chunks(100).nth(number - 1).unwrap_or_default())
    };
    let reply = match (request[0], &path[..]) {
        ("GET", ["pulls"]) if !may_read("pull-requests") => None,
        ("GET", ["pulls"]) if query.starts_with("state=open&head=student%3Awork&") => {
            Some(page(&state.pulls))
        }
        ("GET", ["issues", "1", "comments"]) => Some(page(&state.comments)),
        ("POST", ["issues", "1", "comments"]) if may_write("pull-requests") => {
            let user = json!({ "login": "github-actions[bot]" });
            let comment = json!({ "id": state.comments.len(), "user": user, "body": body["body"] });
            state.comments.push(comment.clone());
            Some(comment)
        }
        ("PATCH", ["issues", "comments", id]) if may_write("pull-requests") => {
            state.comments[id.parse::<usize>().unwrap()]["body"] = body["body"].clone();
            Some(body)
        }
        ("POST", ["statuses", commit]) if may_write("statuses") => {
            state.statuses.push((commit.to_string(), body.clone()));
            Some(body)
        }
        _ => None,
    };
    match (mishap, reply) {
        (Some(mishap), _) => send(&mut stream, mishap.answer, "{}"),
        (None, Some(json)) => send(&mut stream, "200 OK", &json.to_string()),
        (None, None) => send(&mut stream, "403 Forbidden", "{}"),
    }
}

fn send(stream: &mut TcpStream, status: &str, json: &str) {
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{json}",
        json.len()
    )
    .unwrap();
}
