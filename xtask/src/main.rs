//! The project's chores, as `cargo xtask TASK`.

mod bench;
mod web;
mod workspace;

use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clap::Parser;
use workspace::{Workspace, cargo, run};

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Run the checks that need only Rust: format, types and lints, tests, docs and examples
    Ci,
    /// Measure everything, and print one table
    Bench {
        /// Measure only `match` and `rank`
        #[arg(long)]
        contests: bool,
    },
    /// Render every screen into target/screenshots, which needs a display
    Screenshots {
        /// The window's sizes
        #[arg(default_values = ["640x480", "1280x720", "1920x1080", "540x960"])]
        sizes: Vec<String>,
        /// Instead, renew the pictures in docs/images, which also needs ImageMagick
        #[arg(long, conflicts_with = "sizes")]
        docs: bool,
    },
    /// Build the site into target/web
    Web {
        /// Then serve it on localhost
        #[arg(long)]
        serve: bool,
        #[arg(long, default_value_t = 8000)]
        port: u16,
    },
    /// Serve the site that is already built; port 0 picks a free one
    Serve {
        #[arg(long, default_value_t = 8000)]
        port: u16,
    },
}

fn main() -> ExitCode {
    let task = Task::parse();
    let outcome = Workspace::enter().and_then(|workspace| match task {
        Task::Ci => ci(&workspace),
        Task::Bench { contests } => bench::run_all(&workspace, contests),
        Task::Screenshots { docs: true, .. } => pictures_for_docs(&workspace),
        Task::Screenshots { sizes, .. } => {
            sizes.iter().try_for_each(|size| screenshots(&workspace, size).map(drop))
        }
        Task::Web { serve: false, .. } => web::build(&workspace),
        Task::Web { port, .. } => {
            web::build(&workspace).and_then(|()| web::serve(&workspace, port))
        }
        Task::Serve { port } => web::serve(&workspace, port),
    });
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn ci(workspace: &Workspace) -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    // Clippy runs the compiler's own checks too.
    run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    run(&mut cargo("test --workspace"))?;
    run(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;
    // The tests have built the examples. The frontend's example opens a window, so it has its own tests.
    for package in std::fs::read_dir("crates")? {
        let package = package?.path();
        for example in std::fs::read_dir(package.join("examples")).into_iter().flatten() {
            let source = example?.path();
            if source.extension() == Some("rs".as_ref()) && !package.ends_with("frontend") {
                let program = workspace
                    .target
                    .join("debug/examples")
                    .join(source.file_stem().unwrap_or_default());
                run(Command::new(program).stdout(std::process::Stdio::null()))?;
            }
        }
    }
    Ok(())
}

fn screenshots(workspace: &Workspace, size: &str) -> Result<std::path::PathBuf> {
    let folder = workspace.target.join("screenshots").join(size);
    run(cargo("run --quiet --package frontend -- screenshots --size").arg(size).arg(&folder))?;
    println!("{}", folder.display());
    Ok(folder)
}

fn pictures_for_docs(workspace: &Workspace) -> Result<()> {
    let folder = screenshots(workspace, "960x540")?;
    let games = ["pacman", "rush", "monsters", "heist", "mines", "sapper"];
    for name in games.into_iter().chain([
        "tag",
        "scapegoat",
        "duel",
        "menu",
        "lab",
        "viewer",
        "editor-room",
        "symbols",
        "progress",
        "share",
    ]) {
        let mut convert = Command::new("convert");
        convert
            .arg(folder.join(format!("{name}.png")))
            .args(["-alpha", "off", "-strip", "-quality", "88"]);
        run(convert.arg(format!("docs/images/{name}.webp")))?;
    }
    clip_for_readme()
}

/// Films the autopilot on a random field of Sapper, which gives no built-in field away.
fn clip_for_readme() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let tricade =
        |arguments: &str| cargo(&format!("run --quiet --package frontend -- {arguments}"));
    run(tricade("sim sapper --level random --seed 4 --games 1 --record").arg(folder.path()))?;
    let replay = std::fs::read_dir(&folder)?.next().context("no replay was recorded")??.path();
    run(tricade("film --size 800x450").arg(replay).arg("docs/images/clip.gif"))
}
