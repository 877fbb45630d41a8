//! `toy_rt_load`, `toy_rt_save` and `read_shape`. `tests/numpy` checks them against NumPy itself.

use std::ffi::CString;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use toy_runtime::{NpyError, Shape};

use crate::{Program, succeed};

fn npy(description: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let dictionary = format!(
        "{{'descr': '{description}', 'fortran_order': {fortran_order}, 'shape': ({shape}), }}"
    );
    let header = format!("{dictionary:117}\n");
    let length = u16::try_from(header.len()).unwrap().to_le_bytes();
    [b"\x93NUMPY\x01\x00", &length[..], header.as_bytes(), data].concat()
}

/// The file that NumPy writes for `arange(count, dtype=float)`.
fn counting(count: u32) -> Vec<u8> {
    let data: Vec<_> = (0..count)
        .flat_map(|n| f64::from(n).to_le_bytes())
        .collect();
    npy("<f8", "False", &format!("{count},"), &data)
}

fn with_input(file: &[u8]) -> Program {
    let program = Program::build("npy.c");
    fs::write(program.path("in"), file).unwrap();
    program
}

fn read_shape(program: &Program, name: &str) -> Result<Shape, NpyError> {
    toy_runtime::read_shape(&CString::new(program.path(name).to_str().unwrap()).unwrap())
}

#[track_caller]
fn error_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn elements_are_converted() {
    let program = Program::build("npy.c");
    let cases: [(&str, &[u8], &str); 8] = [
        ("|b1", &[0, 7], "0.000000 1.000000"),
        ("|i1", &[0x80, 0x7f], "-128.000000 127.000000"),
        ("<u2", &[0xff, 0xff, 1, 0], "65535.000000 1.000000"),
        (">i2", &[0xff, 0xfe, 1, 0], "-2.000000 256.000000"),
        (">f2", &[0xc1, 0, 0x03, 0xff], "-2.500000 0.000061"),
        ("<f2", &[0, 0xfc, 1, 0x7c], "-inf nan"),
        (
            ">f4",
            &[0x3f, 0xc0, 0, 0, 0x80, 0, 0, 0],
            "1.500000 -0.000000",
        ),
        ("<i8", &[0xff; 16], "-1.000000 -1.000000"),
    ];
    for (description, data, expected) in cases {
        fs::write(program.path("in"), npy(description, "False", "2,", data)).unwrap();
        assert_eq!(program.run(&["in", "out", "2"]).trim_end(), expected);
    }
}

#[test]
fn fortran_order_becomes_row_major() {
    let data = [0, 6, 2, 8, 4, 10, 1, 7, 3, 9, 5, 11];
    let program = with_input(&npy("|u1", "True", "2, 3, 2", &data));
    assert_eq!(*read_shape(&program, "in").unwrap(), [2, 3, 2]);
    let printed = program.run(&["in", "out", "2", "3", "2"]);
    let values = printed
        .split_whitespace()
        .map(|word| word.parse::<f64>().unwrap());
    assert!(values.eq((0..12).map(f64::from)), "{printed}");
}

#[test]
fn a_bad_file_gives_the_same_cause_to_the_compiler_and_the_program() {
    let program = Program::build("npy.c");
    let header = |description, shape| npy(description, "False", shape, &[]);
    for (file, cause) in [
        (vec![], "not a .npy file"),
        (b"1,2,3\n4,5,6\n".to_vec(), "not a .npy file"),
        (b"PK\x03\x04....".to_vec(), ".npz"),
        (b"\x93NUMPY\x04\x00".to_vec(), "version is 4.0"),
        (
            b"\x93NUMPY\x02\x00\xff\xff\xff\xff{".to_vec(),
            "inside its header",
        ),
        (
            counting(2)[..143].to_vec(),
            "16 bytes of data, but it holds 15",
        ),
        (header("<i4", "2,"), "8 bytes of data, but it holds 0"),
        (header("<c16", "2,"), "complex"),
        (header("|O", "2,"), "objects"),
        (header("<f8", "-2,"), "malformed"),
        (header("<f8", "2, 0"), "empty"),
        (header("<f8", &"1, ".repeat(33)), "limit of 32"),
        (header("<f8", "4294967296, 4294967296"), "63 bits"),
        (header("<f8", "99999999999999999999999,"), "63 bits"),
    ] {
        fs::write(program.path("in"), file).unwrap();
        let error = read_shape(&program, "in").unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(!error.is_not_found());
        let message = error_of(&mut program.command(&["in", "out", "2"]));
        assert_eq!(
            message,
            format!("error[E0046]: cannot load 'in': {error}\n")
        );
    }
    assert!(read_shape(&program, "out").unwrap_err().is_not_found());
}

#[test]
fn every_damaged_header_is_refused_or_harmless() {
    let program = with_input(&counting(2));
    let good = counting(2);
    for position in 0..good.len() {
        fs::write(program.path("in"), &good[..position]).unwrap();
        assert!(read_shape(&program, "in").is_err());
        for byte in *b"\0\xff'(),}9" {
            let mut file = good.clone();
            file[position] = byte;
            fs::write(program.path("in"), file).unwrap();
            assert!(read_shape(&program, "in").map_or(true, |shape| *shape == [2]));
        }
    }
}

#[test]
fn load_demands_the_exact_shape() {
    assert_eq!(
        error_of(&mut with_input(&counting(2)).command(&["in", "out", "1", "2"])),
        "error[E0046]: cannot load 'in': its shape is <2>, but the program expects <1, 2>\n"
    );
}

#[test]
fn the_compiler_does_not_wait_for_a_pipe() {
    let program = Program::build("npy.c");
    succeed(program.tool("mkfifo").arg("pipe"));
    assert!(
        read_shape(&program, "pipe")
            .unwrap_err()
            .to_string()
            .contains("pipe")
    );
}

#[test]
fn save_follows_links_and_keeps_the_mode() {
    let program = with_input(&counting(3));
    fs::create_dir(program.path("folder")).unwrap();
    symlink("../target", program.path("folder/link")).unwrap();
    program.run(&["in", "folder/link", "3"]);
    let target = program.path("target");
    assert_eq!(fs::read(&target).unwrap(), counting(3));

    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
    program.run(&["in", "folder/link", "3"]);
    assert_eq!(fs::read(&target).unwrap(), counting(3));
    assert_eq!(
        target.metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert!(program.path("folder/link").is_symlink());
}

#[test]
fn pipes_work_and_stay_in_order_with_print() {
    let program = with_input(&counting(1));
    let expected = [b"0.000000 \n", &counting(1)[..]].concat();
    for script in [
        "cat in | ./program /dev/stdin /dev/stdout 1 | cat > out",
        "./program in /dev/stdout 1 > out",
    ] {
        succeed(program.tool("sh").args(["-c", script]));
        assert_eq!(fs::read(program.path("out")).unwrap(), expected);
    }
    let script = "mkfifo pipe; cat pipe > out & ./program in pipe 1; wait";
    succeed(program.tool("sh").args(["-c", script]));
    assert_eq!(fs::read(program.path("out")).unwrap(), counting(1));
}

#[test]
fn a_failed_save_leaves_the_older_file_and_no_other() {
    let program = with_input(&counting(5000));
    fs::write(program.path("out"), "old").unwrap();
    let files = || fs::read_dir(program.path("")).unwrap().count();
    let before = files();
    let script = "ulimit -f 8; exec ./program in out 5000";
    let message = error_of(program.tool("sh").args(["-c", script]));
    assert_eq!(message, "error[E0049]: cannot save 'out': File too large\n");
    assert_eq!(fs::read(program.path("out")).unwrap(), b"old");
    assert_eq!(files(), before);

    for (path, cause) in [
        (".", "Is a directory"),
        ("no/out", "No such file or directory"),
    ] {
        let message = error_of(&mut program.command(&["in", path, "5000"]));
        assert_eq!(
            message,
            format!("error[E0049]: cannot save '{path}': {cause}\n")
        );
    }
}

#[test]
fn an_interrupted_save_leaves_a_whole_file_and_no_other() {
    const SIGINT: i32 = 2;
    const SIGKILL: i32 = 9;
    let program = Program::build("interrupt.c");
    fs::create_dir(program.path("folder")).unwrap();
    for (missing, signal, expected) in [
        ("nothing", SIGINT, b"old".to_vec()),
        ("nothing", SIGKILL, b"old".to_vec()),
        ("nameless-files", SIGINT, counting(3)),
        ("proc", SIGINT, counting(3)),
    ] {
        fs::write(program.path("folder/out"), "old").unwrap();
        let arguments = ["folder/out", missing, &signal.to_string()];
        let status = program.command(&arguments).status().unwrap();
        assert_eq!(status.signal(), Some(signal), "{missing}");
        assert_eq!(fs::read(program.path("folder/out")).unwrap(), expected);
        assert_eq!(fs::read_dir(program.path("folder")).unwrap().count(), 1);
    }
}
