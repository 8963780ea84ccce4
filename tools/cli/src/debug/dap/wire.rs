//! The protocol's messages: JSON after a header with its length.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

const MAX_HEADER_BYTES: u64 = 4096;
const MAX_MESSAGE_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
pub struct Request {
    pub seq: i64,
    pub command: String,
    #[serde(default)]
    pub arguments: Value,
}

/// The next request, unless the input has ended.
pub fn receive(input: &mut impl BufRead) -> Result<Option<Request>> {
    let mut length = None;
    let mut header = input.take(MAX_HEADER_BYTES).lines();
    loop {
        let Some(line) = header.next().transpose()? else {
            ensure!(length.is_none(), "a message ends within its header");
            return Ok(None);
        };
        match line.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("Content-Length") => {
                length = Some(value.trim().parse::<usize>())
            }
            Some(_) => {}
            None if line.is_empty() && length.is_none() => {}
            None => break,
        }
    }
    let length = length.and_then(Result::ok).context("a message has no Content-Length")?;
    ensure!(length <= MAX_MESSAGE_BYTES, "a message has more than {MAX_MESSAGE_BYTES} bytes");
    let mut body = vec![0; length];
    input.read_exact(&mut body).context("a message ends early")?;
    serde_json::from_slice(&body).context("a message is no request")
}

/// The way to the editor, which any thread may take. It has the number of the last message.
#[derive(Clone)]
pub struct Sender(Arc<Mutex<(File, i64)>>);

impl Sender {
    pub fn new(output: File) -> Self {
        Self(Arc::new(Mutex::new((output, 0))))
    }

    fn send(&self, mut message: Value) {
        let (output, number) = &mut *self.0.lock().unwrap();
        *number += 1;
        message["seq"] = (*number).into();
        let text = message.to_string();
        // An editor that has gone has closed the input too, which ends the session.
        _ = output.write_all(format!("Content-Length: {}\r\n\r\n{text}", text.len()).as_bytes());
    }

    pub fn respond(&self, request: &Request, result: Result<Value>) {
        let mut message = json!({"type": "response", "request_seq": request.seq, "command": request.command, "success": result.is_ok()});
        match result {
            Ok(body) => message["body"] = body,
            Err(error) => {
                message["message"] = format!("{error:#}").into();
                // In the format, braces would name variables.
                message["body"] = json!({"error": {"id": 1, "format": "{text}", "variables": {"text": message["message"]}}});
            }
        }
        self.send(message);
    }

    pub fn event(&self, name: &str, body: Value) {
        self.send(json!({"type": "event", "event": name, "body": body}));
    }

    pub fn output(&self, category: &str, text: &str) {
        self.event("output", json!({"category": category, "output": text}));
    }

    /// Passes on what the program writes to a pipe, until that is closed.
    pub fn relay(&self, category: &str, mut pipe: impl Read) -> io::Result<()> {
        let mut decoder = encoding_rs::UTF_8.new_decoder_without_bom_handling();
        let mut bytes = [0; 8192];
        while let count @ 1.. = pipe.read(&mut bytes)? {
            let mut text = String::with_capacity(4 * bytes.len());
            _ = decoder.decode_to_string(&bytes[..count], &mut text, false);
            self.output(category, &text);
        }
        Ok(())
    }
}
