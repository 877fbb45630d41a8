//! The server's life, its open files, and who answers each request.

use std::collections::HashMap;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    CodeActionParams, DidChangeTextDocumentParams, DidOpenTextDocumentParams, InlayHintParams,
    PublishDiagnosticsParams, ReferenceParams, RenameParams, TextDocumentContentChangeEvent,
    TextDocumentPositionParams, Uri,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::client::Client;
use crate::document::Document;
use crate::transport::Inbox;
use crate::{completion, diagnostics, formatting, hints, hover, navigation, rename, signatures};

const DID_CHANGE: &str = "textDocument/didChange";

/// Why a request has no answer.
struct Refusal(ErrorCode, String);

#[derive(Default)]
struct Server {
    /// Known from `initialize` on.
    client: Option<Client>,
    is_shut_down: bool,
    /// Each with its version.
    documents: HashMap<Uri, (Document, i32)>,
    /// Those whose errors the editor has yet to be told.
    changed: Vec<Uri>,
}

pub(crate) fn run(inbox: &Inbox, mut output: &mut dyn Write) -> io::Result<u8> {
    let mut server = Server::default();
    loop {
        // Of a run of edits, only the last is analysed.
        let waiting = inbox.try_recv().ok();
        if !matches!(&waiting, Some(Ok(Message::Notification(next))) if next.method == DID_CHANGE) {
            for notification in server.diagnostics() {
                Message::from(notification).write(&mut output)?;
            }
        }
        match waiting.or_else(|| inbox.recv().ok()).transpose()? {
            Some(Message::Request(request)) => {
                Message::from(server.respond(request)).write(&mut output)?;
            }
            Some(Message::Notification(notification)) if notification.method != "exit" => {
                if let Err(Refusal(_, reason)) = server.note(notification) {
                    eprintln!("toyc: ignoring a malformed message: {reason}");
                }
            }
            Some(Message::Response(_)) => {}
            Some(Message::Notification(_)) | None => return Ok(u8::from(!server.is_shut_down)),
        }
    }
}

fn capabilities(client: Client) -> Value {
    const WHOLE_TEXT: u8 = 1;
    json!({
        "positionEncoding": client.encoding.name(),
        "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT, "save": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "completionProvider": { "triggerCharacters": ["."] },
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentHighlightProvider": true,
        "documentSymbolProvider": true,
        "hoverProvider": true,
        "inlayHintProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
    })
}

impl Server {
    fn respond(&mut self, request: Request) -> Response {
        let answer = survive(|| self.answer(&request.method, &request.params));
        let fault = || Refusal(ErrorCode::InternalError, "that is a fault in toyc".into());
        match answer.unwrap_or_else(|| Err(fault())) {
            Ok(result) => Response {
                id: request.id,
                response_result: Ok(result),
            },
            Err(Refusal(code, reason)) => Response::new_err(request.id, code as i32, reason),
        }
    }

    fn answer(&mut self, method: &str, params: &Value) -> Result<Value, Refusal> {
        let refuse = |code, reason: &str| Err(Refusal(code, reason.to_owned()));
        match (method, self.client) {
            ("initialize", None) => {
                let client = *self.client.insert(Client::new(params));
                let info = json!({ "name": "toyc", "version": env!("CARGO_PKG_VERSION") });
                Ok(json!({ "capabilities": capabilities(client), "serverInfo": info }))
            }
            (_, None) => refuse(ErrorCode::ServerNotInitialized, "`initialize` comes first"),
            ("initialize", _) => refuse(ErrorCode::InvalidRequest, "the server is initialised"),
            _ if self.is_shut_down => refuse(ErrorCode::InvalidRequest, "the server is shut down"),
            ("shutdown", _) => {
                self.is_shut_down = true;
                Ok(Value::Null)
            }
            _ => {
                let Some(handler) = handler(method) else {
                    return refuse(ErrorCode::MethodNotFound, &format!("`{method}` is unknown"));
                };
                match self.documents.get(&uri(params)?) {
                    Some((document, _)) => handler(document, params),
                    None => Ok(Value::Null),
                }
            }
        }
    }

    fn note(&mut self, Notification { method, params }: Notification) -> Result<(), Refusal> {
        let Some(client) = self.client else {
            return Ok(());
        };
        match method.as_str() {
            "textDocument/didOpen" => {
                let file = parse::<DidOpenTextDocumentParams>(&params)?.text_document;
                let document = Document::new(file.uri.clone(), &file.text, client);
                self.documents.insert(file.uri, (document, file.version));
            }
            DID_CHANGE => {
                let edits: DidChangeTextDocumentParams = parse(&params)?;
                if let Some((document, version)) = self.documents.get_mut(&uri(&params)?) {
                    *version = edits.text_document.version;
                    for change in edits.content_changes {
                        let text = edited(document, change);
                        *document = Document::new(document.uri.clone(), &text, client);
                    }
                }
            }
            // A file that it loads may have changed since.
            "textDocument/didSave" => match self.documents.get_mut(&uri(&params)?) {
                Some((document, _)) => document.forget_shapes(),
                None => return Ok(()),
            },
            "textDocument/didClose" => _ = self.documents.remove(&uri(&params)?),
            _ => return Ok(()),
        }
        let uri = uri(&params)?;
        if !self.changed.contains(&uri) {
            self.changed.push(uri);
        }
        Ok(())
    }

    /// A file that has been closed has no errors.
    fn diagnostics(&mut self) -> Vec<Notification> {
        let publish = |uri| {
            let open = self.documents.get(&uri);
            let found = open.and_then(|(document, _)| survive(|| diagnostics::all(document)));
            let params = PublishDiagnosticsParams {
                uri,
                version: open.map(|&(_, version)| version),
                diagnostics: found.unwrap_or_default(),
            };
            Notification::new("textDocument/publishDiagnostics".into(), params)
        };
        self.changed.drain(..).map(publish).collect()
    }
}

type Handler = fn(&Document, &Value) -> Result<Value, Refusal>;

fn handler(method: &str) -> Option<Handler> {
    Some(match method.strip_prefix("textDocument/")? {
        "codeAction" => |file, params| {
            let params: CodeActionParams = parse(params)?;
            reply(diagnostics::fixes(file, file.text.span(params.range)))
        },
        "completion" => |file, params| reply(completion::at(file, cursor(file, params)?)),
        "definition" => |file, params| reply(navigation::definition(file, cursor(file, params)?)),
        "documentHighlight" => {
            |file, params| reply(navigation::highlights(file, cursor(file, params)?))
        }
        "documentSymbol" => |file, _| reply(navigation::symbols(file)),
        "formatting" => |file, _| reply(formatting::edits(file).map_err(failed)?),
        "hover" => |file, params| reply(hover::at(file, cursor(file, params)?)),
        "inlayHint" => |file, params| {
            let params: InlayHintParams = parse(params)?;
            reply(hints::within(file, file.text.span(params.range)))
        },
        "prepareRename" => {
            |file, params| reply(rename::prepare(file, cursor(file, params)?).map_err(failed)?)
        }
        "references" => |file, params| {
            let with_definition = parse::<ReferenceParams>(params)?
                .context
                .include_declaration;
            reply(navigation::references(
                file,
                cursor(file, params)?,
                with_definition,
            ))
        },
        "rename" => |file, params| {
            let name = parse::<RenameParams>(params)?.new_name;
            reply(rename::edits(file, cursor(file, params)?, &name).map_err(failed)?)
        },
        "signatureHelp" => |file, params| reply(signatures::at(file, cursor(file, params)?)),
        _ => return None,
    })
}

/// The server asks for whole texts, but takes parts too.
fn edited(document: &Document, change: TextDocumentContentChangeEvent) -> String {
    use TextDocumentContentChangeEvent::*;
    match change {
        TextDocumentContentChangeWholeDocument(whole) => whole.text,
        TextDocumentContentChangePartial(part) => {
            let mut text = document.source().text().to_owned();
            text.replace_range(document.text.span(part.range).range(), &part.text);
            text
        }
    }
}

/// A fault in one answer must not take the others with it. Its message goes to the editor's log.
fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

fn parse<T: DeserializeOwned>(params: &Value) -> Result<T, Refusal> {
    T::deserialize(params).map_err(|error| Refusal(ErrorCode::InvalidParams, error.to_string()))
}

fn uri(params: &Value) -> Result<Uri, Refusal> {
    parse(&params["textDocument"]["uri"])
}

fn cursor(document: &Document, params: &Value) -> Result<u32, Refusal> {
    let params: TextDocumentPositionParams = parse(params)?;
    Ok(document.text.offset(params.position))
}

fn reply(result: impl Serialize) -> Result<Value, Refusal> {
    serde_json::to_value(result)
        .map_err(|error| Refusal(ErrorCode::InternalError, error.to_string()))
}

fn failed(reason: String) -> Refusal {
    Refusal(ErrorCode::RequestFailed, reason)
}
