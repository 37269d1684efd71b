//! A terminal window of 80 by 24: a real pseudo-terminal, and a model of what it shows.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use pty_process::blocking::{Pts, Pty};

use crate::toy::eventually;

const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
/// Only keeps a failure from hanging.
const TIMEOUT: Duration = Duration::from_secs(120);

pub struct Window {
    /// The user's end.
    keyboard: Pty,
    /// The program's end, until the program takes it.
    device: Option<Pts>,
    output: Receiver<Vec<u8>>,
    /// All that has been read from `output`, with whatever was drawn over since.
    received: Vec<u8>,
    model: vt100::Parser,
    program: Option<Child>,
}

impl Window {
    pub fn open() -> Self {
        let (keyboard, device) = pty_process::blocking::open().unwrap();
        let size = pty_process::Size::new(ROWS, COLUMNS);
        keyboard.resize(size).unwrap();

        let (sender, output) = mpsc::channel();
        let reader = duplicate(&keyboard);
        std::thread::spawn(move || forward(reader, sender));

        let rows = ROWS.try_into().unwrap();
        let columns = COLUMNS.try_into().unwrap();
        Self {
            keyboard,
            device: Some(device),
            output,
            received: Vec::new(),
            model: vt100::Parser::new(rows, columns, 0),
            program: None,
        }
    }

    /// Starts a program in the foreground, with colours on.
    pub fn start(&mut self, command: Command) {
        self.start_as("xterm", command);
    }

    /// The same, with `TERM` set to `term`.
    #[allow(unsafe_code)]
    pub fn start_as(&mut self, term: &str, mut command: Command) {
        command.env("TERM", term).env_remove("NO_COLOR");
        let command = pty_process::blocking::Command::from(command);
        // Tests that a script runs in the background ignore Ctrl-C, and would pass that on.
        // SAFETY: between fork and exec the closure makes only a system call.
        let command = unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            })
        };
        let device = self.device.take().unwrap();
        self.program = Some(command.spawn(device).unwrap());
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits until the screen shows `text` and ends with `last_line`, and returns the screen.
    #[track_caller]
    pub fn until(&mut self, text: &str, last_line: &str) -> String {
        loop {
            let screen = self.model.screen().contents();
            let screen = screen.trim_end();
            if screen.contains(text) && screen.ends_with(last_line) {
                return format!("{screen}\n");
            }
            let Ok(bytes) = self.output.recv_timeout(TIMEOUT) else {
                panic!("no `{text}` on the screen:\n{screen}");
            };
            self.model.process(&bytes);
            self.received.extend(bytes);
        }
    }

    /// Whether `key` has been shown, even if only until the next redraw.
    pub fn has_shown(&self, key: u8) -> bool {
        self.received.contains(&key)
    }

    /// All of the terminal's settings, in a form that is only good for comparing.
    pub fn mode(&self) -> String {
        let mut stty = Command::new("stty");
        stty.arg("-g").stdin(duplicate(&self.keyboard));
        let output = stty.output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Waits for the program to end.
    pub fn wait(&mut self) -> ExitStatus {
        let program = self.program.as_mut().unwrap();
        eventually(|| program.try_wait().unwrap())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Some(program) = &mut self.program {
            let _ = program.kill();
            let _ = program.wait();
        }
    }
}

fn duplicate(pty: &Pty) -> File {
    File::from(pty.as_fd().try_clone_to_owned().unwrap())
}

/// Reads until the terminal is closed, so that the program never blocks on its output.
fn forward(mut reader: File, sender: Sender<Vec<u8>>) {
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = reader.read(&mut buffer) {
        if sender.send(buffer[..length].to_vec()).is_err() {
            return;
        }
    }
}
