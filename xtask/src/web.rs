//! Builds and serves the website.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use tiny_http::{Header, Response, ResponseBox, Server};
use ui::{IconShape, icon_pixels};

use crate::workspace::{Workspace, cargo, json, output, path, run};

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_GZIPPED_KIB: usize = 1792;
const SOURCES: &str = "crates/frontend/web";
const PAGE: &str = "index.html";
/// The scripts that are joined, after miniquad's, into the site's one script. Joining them saves
/// requests, which matters because tiny_http can leave a request unanswered when more than four
/// connections open at once.
const SCRIPTS: [&str; 12] = [
    "clipboard.js",
    "files.js",
    "share_sheet.js",
    "gamepads.js",
    "gestures.js",
    "input.js",
    "sound.js",
    "storage.js",
    "tab.js",
    "updates.js",
    "mirror.js",
    "tricade.js",
];
const ICONS: [(&str, u32, IconShape); 4] = [
    ("icon-192.png", 192, IconShape::Rounded),
    ("icon-512.png", 512, IconShape::Rounded),
    ("icon-square.png", 512, IconShape::Square),
    ("apple-touch-icon.png", 180, IconShape::Square),
];
/// The sources have these words where the build's checksum and the sizes of its files belong.
const BUILD_MARK: &str = "$BUILD";
const SIZES_MARK: &str = "$SIZES";

/// A file's name and contents.
type SiteFile = (String, Vec<u8>);

pub fn build(workspace: &Workspace) -> Result<()> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let libraries = output(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(libraries.trim()).exists(),
        "Rust's WebAssembly target is missing; add it with `rustup target add {TARGET}`"
    );
    run(cargo("build --package frontend --profile site --target").arg(TARGET))?;

    let site = workspace.target.join("web");
    let files = site_files(&workspace.target.join(TARGET).join("site/tricade.wasm"))?;
    // The last build's files have other names, and would pile up.
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    fs::create_dir_all(&site)?;
    let mut gzipped = 0;
    for (name, bytes) in files {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&bytes)?;
        gzipped += encoder.finish()?.len();
        fs::write(site.join(name), bytes)?;
    }
    let kibibytes = gzipped.div_ceil(1024);
    println!("{}: {kibibytes} KiB gzipped", site.display());
    ensure!(
        kibibytes < MOST_GZIPPED_KIB,
        "the site is past its limit of {MOST_GZIPPED_KIB} KiB gzipped"
    );
    Ok(())
}

/// Returns every file of the site. The script and the program are named after the build, which is a
/// checksum of all the files. So neither can be taken for that of another build.
fn site_files(program: &Path) -> Result<Vec<SiteFile>> {
    let source = |name: &str| read_text(&Path::new(SOURCES).join(name));
    // Use miniquad's copy of this script, because macroquad's bundled copy fails to load.
    let mut script = read_text(&crate_folder("miniquad")?.join("js/gl.js"))?;
    for name in SCRIPTS {
        script = script + "\n" + &source(name)?;
    }
    let (page, worker) = (source(PAGE)?, source("worker.js")?);
    let program =
        fs::read(program).with_context(|| format!("cannot read {}", program.display()))?;
    let mut files = vec![("manifest.json".to_owned(), source("manifest.json")?.into_bytes())];
    for (name, side, shape) in ICONS {
        files.push((name.into(), icon(side, shape)?));
    }

    let mut checksum = crc32fast::Hasher::new();
    let texts = [&script, &page, &worker].map(|text| text.as_bytes());
    let others = files.iter().map(|(_, bytes)| bytes).chain([&program]).map(Vec::as_slice);
    texts.into_iter().chain(others).for_each(|bytes| checksum.update(bytes));
    let build = format!("{:08x}", checksum.finalize());
    let stamped = |text: String| text.replace(BUILD_MARK, &build).into_bytes();
    files.push((PAGE.into(), stamped(page)));
    files.push((format!("tricade-{build}.js"), stamped(script)));
    files.push((format!("tricade-{build}.wasm"), program));
    let sizes: BTreeMap<_, _> = files.iter().map(|(name, bytes)| (name, bytes.len())).collect();
    let worker = worker.replace(SIZES_MARK, &serde_json::to_string(&sizes)?);
    files.push(("worker.js".into(), stamped(worker)));
    Ok(files)
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Returns the app's icon as a PNG file.
fn icon(side: u32, shape: IconShape) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header()?.write_image_data(&icon_pixels(side as usize, shape))?;
    Ok(file)
}

fn crate_folder(name: &str) -> Result<PathBuf> {
    let metadata = json(cargo("metadata --format-version 1 --filter-platform").arg(TARGET))?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["name"] == name);
    let package = package.with_context(|| format!("{name} is not a dependency"))?;
    Ok(path(&package["manifest_path"])?.with_file_name(""))
}

/// Serves the site's own files, and only to this machine.
pub fn serve(workspace: &Workspace, port: u16) -> Result<()> {
    let site = workspace.target.join("web");
    ensure!(site.join(PAGE).exists(), "there is no site yet; run `cargo xtask web`");
    let server = Server::http(("127.0.0.1", port));
    let server = server.map_err(|error| anyhow!("cannot use port {port} ({error}); try --port"))?;
    println!("Serving on http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let wanted = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let response = response_for(if wanted.is_empty() { PAGE } else { wanted }, &site);
        // Ignore a failed response: a browser that has disconnected no longer needs it.
        let _ = request.respond(response.unwrap_or(Response::empty(404).boxed()));
    }
    Ok(())
}

/// Returns the response with one of the site's files. Any other name gets `None`.
fn response_for(name: &str, site: &Path) -> Option<ResponseBox> {
    let path = fs::read_dir(site).ok()?.flatten().find(|file| file.file_name() == name)?.path();
    let kind = match path.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "json" => "application/json",
        "png" => "image/png",
        _ => "application/wasm",
    };
    let header = Header::from_bytes("Content-Type", kind).ok()?;
    Some(Response::from_file(File::open(path).ok()?).with_header(header).boxed())
}
