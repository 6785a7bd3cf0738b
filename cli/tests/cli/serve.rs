use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use qipai::request::OPS;
use serde_json::{Value, json};

use crate::{command, run_with_input};

const REQUEST: &str = r#"{"op":"analyze","hand":"123m456p789s11234z"}"#;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(options: &[&str]) -> Self {
        let mut serve = command(&["serve", "--port", "0"]);
        let mut process = serve.args(options).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Listening on http://").unwrap().to_owned();
        Self { process, address }
    }

    /// Opens a connection and sends the start of a request.
    fn send(&self, start: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> (u16, String) {
        response(&self.send(&format!("GET {path} HTTP/1.1\r\n\r\n")))
    }

    fn post(&self, path: &str, body: &str) -> (u16, String) {
        response(&self.send(&(head(path, body.len(), "") + body)))
    }

    /// A request that the server has begun, and whose body it is waiting for.
    fn begin_request(&self) -> TcpStream {
        let stream = self.send(&head("/v1/request", REQUEST.len(), "expect: 100-continue\r\n"));
        assert_eq!(response(&stream).0, 100);
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn head(path: &str, length: usize, headers: &str) -> String {
    format!("POST {path} HTTP/1.1\r\ncontent-length: {length}\r\n{headers}\r\n")
}

fn response(stream: &TcpStream) -> (u16, String) {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> =
        (&mut reader).lines().map(Result::unwrap).take_while(|l| !l.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap_or("0");
    let mut body = String::new();
    reader.take(length.parse().unwrap()).read_to_string(&mut body).unwrap();
    (head[0].split(' ').nth(1).unwrap().parse().unwrap(), body)
}

#[track_caller]
fn assert_error((status, body): (u16, String), expected: u16, code: &str) {
    let body: Value = serde_json::from_str(&body).unwrap();
    assert_eq!((status, body["error"]["code"].as_str()), (expected, Some(code)), "{body}");
}

#[test]
fn it_answers_as_batch_does() {
    let server = Server::start(&[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    let costly = r#"{"op":"analyze","hand":"123m***********","rules":{"wildcard":true}}"#;
    let requests = [REQUEST, costly, "7", REQUEST];
    let expected = run_with_input(&["batch"], requests.join("\n")).stdout;
    let expected_lines: Vec<_> = expected.lines().collect();

    for (request, line) in requests.iter().zip(&expected_lines) {
        assert_eq!(server.post("/v1/request", request).1, *line);
    }
    let list = server.post("/v1/batch", &format!("\u{feff}[{}]", requests.join(",\n")));
    assert_eq!(list, (200, format!("[{}]", expected_lines.join(","))));
    assert_eq!(server.post("/v1/batch", "[]"), (200, "[]".into()));

    let lines = requests.join("\r\n\r\n");
    let head = head("/v1/batch", lines.len(), "content-type: application/x-ndjson\r\n");
    assert_eq!(response(&server.send(&(head + &lines))), (200, expected));
}

#[test]
fn mistakes_get_their_status() {
    let server = Server::start(&[]);
    assert_error(server.post("/v1/request", "{"), 400, "invalidJson");
    assert_error(server.post("/v1/request", r#"{"op":"x"}"#), 400, "unknownOp");
    assert_error(
        server.post("/v1/request", r#"{"op":"analyze","hand":"123m"}"#),
        422,
        "invalidHand",
    );
    assert_error(server.post("/v1/batch", REQUEST), 400, "invalidJson");
    assert_error(server.get("/v1/request"), 405, "wrongMethod");
    assert_error(server.post("/health", ""), 405, "wrongMethod");
    assert_error(server.get("/nothing"), 404, "notFound");

    let metrics = server.get("/metrics").1;
    for line in [
        r#"qipai_http_requests_total{path="/v1/request",status="400"} 2"#,
        r#"qipai_http_request_duration_seconds_bucket{path="/v1/request",le="+Inf"} 4"#,
    ] {
        assert!(metrics.lines().any(|metric| metric == line), "{metrics}");
    }
}

#[test]
fn sizes_are_limited() {
    let server = Server::start(&[]);
    assert_error(response(&server.send(&head("/v1/request", 65_537, ""))), 413, "tooLarge");
    assert_error(server.post("/v1/batch", &" ".repeat((1 << 20) + 1)), 413, "tooLarge");
    let chunked = "POST /v1/request HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n".to_owned()
        + &format!("1000\r\n{}\r\n", " ".repeat(0x1000)).repeat(17);
    assert_error(response(&server.send(&chunked)), 413, "tooLarge");
    assert_eq!(server.post("/v1/batch", &json!(vec![0; 1000]).to_string()).0, 200);
    assert_error(server.post("/v1/batch", &json!(vec![0; 1001]).to_string()), 400, "tooLarge");
    let whole_deck = json!({"op": "doudizhu", "hand": "3456789TJQKA2".repeat(4) + "BR"});
    assert_error(
        server.post("/v1/batch", &json!(vec![whole_deck; 100]).to_string()),
        413,
        "tooLarge",
    );
    assert_eq!(server.get(&"/".repeat(32 << 10)).0, 431);
}

#[test]
fn stalled_connections_are_limited_in_number_and_time() {
    let server = Server::start(&["--max-connections", "3", "--timeout", "2"]);
    let (mut silent, half_head) = (server.send(""), server.send("GET /hea"));
    let no_body = server.begin_request();
    assert_error(server.get("/health"), 503, "busy");

    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
    assert_error(response(&half_head), 408, "timeout");
    assert_error(response(&no_body), 408, "timeout");
    assert!((0..10_000).any(|_| server.get("/health").0 == 200));
}

#[test]
#[cfg(unix)]
fn shutdown_finishes_the_request_under_way() {
    let mut server = Server::start(&[]);
    let mut idle = server.send("GET /health HTTP/1.1\r\n\r\n");
    assert_eq!(response(&idle).0, 200);
    let mut under_way = server.begin_request();

    let terminate = format!("kill -TERM {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &terminate]).status().unwrap().success());
    assert_eq!(idle.read(&mut [0]).unwrap(), 0);
    under_way.write_all(REQUEST.as_bytes()).unwrap();
    assert_eq!(response(&under_way).0, 200);
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn the_page_has_all_its_files() {
    let server = Server::start(&[]);
    assert!(server.get("/?hand=1m").1.contains(r#"src="page.js""#));
    let script = server.get("/page.js").1;
    let modules: Vec<_> =
        script.split("from \".").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(!modules.is_empty());
    for path in modules.into_iter().chain(["/page.css", "/v1/rules"]) {
        assert_eq!(server.get(path).0, 200, "{path}");
    }
}

#[test]
fn each_cause_that_the_page_translates_is_one_that_the_service_gives() {
    let server = Server::start(&[]);
    let script = server.get("/causes.js").1;
    let list = script.split_once("CAUSES =").unwrap().1.trim_end().trim_end_matches(';');
    let causes: Vec<[String; 2]> = serde_json::from_str(list).unwrap();

    let standard = "12x 12 m 8z 春 [123m [124m]1m (111m)1m [11m*]1m [111m] 123m 11111m * [123z]1m \
                    123456789m1234567p [111m][222m][333m][444m][555m][666m]1z";
    let requests = (standard.split(' ').map(|hand| json!({ "op": "analyze", "hand": hand })))
        .chain(
            ["1z", "[777z]1m", "[123m]1m"]
                .map(|hand| json!({ "op": "analyze", "hand": hand, "rules": "hongzhong" })),
        )
        .chain([
            json!({ "op": "analyze", "hand": "1m", "visible": "x" }),
            json!({ "op": "analyze", "hand": "[111m]1p", "rules": "sichuan-mil", "voidSuit": "m" }),
            json!({ "op": "waits", "hand": "1234m*********", "rules": { "wildcard": true } }),
        ]);
    let messages = Vec::from_iter(requests.map(|request| {
        let response: Value = server.post("/v1/request", &request.to_string()).1.parse().unwrap();
        response["error"]["message"].as_str().unwrap().to_owned()
    }));

    assert_eq!(causes.len(), messages.len());
    for [english, chinese] in causes {
        let parts = Vec::from_iter(english.split("{}"));
        let fits = |message: &String| {
            message.starts_with(parts[0])
                && message.ends_with(parts[parts.len() - 1])
                && parts.iter().all(|part| message.contains(part))
        };
        assert!(messages.iter().any(fits), "{english}");
        assert_eq!(chinese.split("{}").count(), parts.len(), "{chinese}");
    }
}

#[test]
fn openapi_has_a_working_example_of_every_op_and_all_its_keys() {
    let server = Server::start(&[]);
    let document: Value = serde_json::from_str(&server.get("/openapi.json").1).unwrap();
    let schemas = &document["components"]["schemas"];
    let keys = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    for op in OPS {
        let schema = schemas["Request"]["discriminator"]["mapping"][op].as_str().expect(op);
        let name = schema.rsplit('/').next().unwrap().strip_suffix("Request").unwrap();
        let example = schemas[format!("{name}Request")]["examples"][0].to_string();
        let (status, body) = server.post("/v1/request", &example);
        assert_eq!(status, 200, "{body}");
        let documented = keys(&schemas[format!("{name}Response")]["properties"]);
        for key in keys(&serde_json::from_str(&body).unwrap()) {
            assert!(documented.contains(&key), "{op}: {key}");
        }
    }
    let documented = keys(&schemas["RuleObject"]["properties"]);
    for key in keys(&json!(qipai::mahjong::Preset::Standard.spec())) {
        assert!(documented.contains(&key), "{key}");
    }
}
