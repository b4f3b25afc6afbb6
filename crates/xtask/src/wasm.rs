//! The site's WebAssembly files, and their bindings.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::site::{Files, read_folder};
use crate::target;
use crate::tools::{Tools, WASM, run};

const PAGE: &str = "ninefold-web";
const UNPACKER: &str = "ninefold-web-unpacker";
const ENGINE: &str = "ninefold-web-worker";
pub const PACKAGES: [&str; 3] = [PAGE, UNPACKER, ENGINE];

/// The files of each of the [`PACKAGES`]. A `dev` build is too large to be packed quickly.
pub fn compile(tools: &Tools, dev: bool) -> Result<[Files; 3]> {
    if dev {
        run(&mut tools.cargo("build", &PACKAGES))?;
    } else {
        run(tools.cargo("build", &[PAGE]).args(["--profile", "page"]))?;
        run(tools.cargo("build", &[UNPACKER, ENGINE]).args(["--profile", "worker"]))?;
    }
    let bind = |package: &str, profile: &str, name: &str| {
        let built = target().join(WASM).join(if dev { "debug" } else { profile });
        let (mut bind, bound) = (tools.wasm_bindgen()?, built.join(name));
        // A classic script, unlike a module, can be joined to another to make a worker's script.
        bind.args(["--target", "no-modules", "--no-modules-global", &format!("{name}Bindings")]);
        bind.args(["--no-typescript", "--out-name", name, "--out-dir"]).arg(&bound);
        bind.arg("--remove-producers-section").args((!dev).then_some("--remove-name-section"));
        run(bind.arg(built.join(package.replace('-', "_") + ".wasm")))?;
        let files = read_folder(&bound)?;
        if dev || package == UNPACKER { Ok(files) } else { files.into_iter().map(pack).collect() }
    };
    Ok([
        bind(PAGE, "page", "ninefold")?,
        bind(UNPACKER, "worker", "unpacker")?,
        bind(ENGINE, "worker", "engine")?,
    ])
}

/// Makes `NAME.wasm.lzma` of `NAME.wasm`, and leaves any other file as it is.
fn pack((name, bytes): (String, Vec<u8>)) -> Result<(String, Vec<u8>)> {
    if !name.ends_with(".wasm") {
        return Ok((name, bytes));
    }
    // The unpacker needs as much memory as the dictionary is large.
    let options = LzmaOptions { dict_size: 4 << 20, ..LzmaOptions::with_preset(9) };
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    packer.write_all(&bytes)?;
    Ok((name + ".lzma", packer.finish()?))
}
