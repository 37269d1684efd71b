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
    let may_write =
        |scope: &str| header("Authorization: Bearer ").contains(&format!("{scope}=write"));

    let request: Vec<&str> = head[0].split(' ').collect();
    let (path, query) = request[1].split_once('?').unwrap_or((request[1], ""));
    let path: Vec<&str> = path
        .strip_prefix("/repos/school/course/")
        .unwrap()
        .split('/')
        .collect();
    let page = |all: &[Value]| {
        let number: usize = query.rsplit_once("&page=").unwrap().1.parse().unwrap();
        json!(all.chunks(100).nth(number - 1).unwrap_or_default())
    };
    let mut state = state.lock().unwrap();
    let reply = match (request[0], &path[..]) {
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
    let (status, json) = reply.map_or(("403 Forbidden", "{}".into()), |json| {
        ("200 OK", json.to_string())
    });
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{json}",
        json.len()
    )
    .unwrap();
}
