//! `critterball preview`

mod panel;
mod sheet;

use super::files::keep_apart;
use super::{BadUsage, output, write_atomically};
use crate::level::Level;
use crate::model::{MAX_TEAM, PerTeam, Team};
use crate::text;
use anyhow::Context;
use clap::Args;
use resvg::tiny_skia;
use resvg::usvg::{self, FontKey};
use std::path::PathBuf;

#[derive(Args, Debug)]
pub struct Options {
    /// A built-in level, or a Tiled map's path
    #[arg(value_name = "LEVEL")]
    level: String,
    /// The picture to write, ending in .png or .svg [default: NAME-preview.png]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The team sizes to draw [default: 1 to 11]
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MAX_TEAM as i64))]
    size: Vec<u8>,
    /// The team to draw: home or away
    #[arg(long, default_value = "home", value_parser = team)]
    team: Team,
    /// Its scheme of sport points [default: the level's first]
    #[arg(long, value_name = "NAME")]
    scheme: Option<String>,
}

fn team(typed: &str) -> Result<Team, &'static str> {
    Team::BOTH
        .into_iter()
        .find(|team| team.name() == text::fold(typed))
        .ok_or("expected home or away")
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let level = Level::load(&options.level)?;
    level.warnings.iter().for_each(output::warn);
    let path = options.out.clone().unwrap_or_else(|| format!("{}-preview.png", level.name).into());
    keep_apart([&path], &level.files)?;

    let (team, scheme) = (options.team, options.scheme.as_deref());
    let mut sizes: Vec<_> = (1..=MAX_TEAM).collect();
    sizes.retain(|&size| options.size.is_empty() || options.size.contains(&(size as u8)));
    let scheme_name = scheme.or(level.scheme_names(team).first().copied());
    let title = [Some(level.name.as_str()), Some(team.name()), scheme_name];
    let svg = sheet::Sheet {
        title: title
            .into_iter()
            .flatten()
            .map(super::members::printable)
            .collect::<Vec<_>>()
            .join(" · "),
        arena: &level.arena(PerTeam::default())?,
        points: &level.scheme(team, scheme)?.points.iter().collect::<Vec<_>>(),
        team,
    }
    .draw(&sizes);

    let bytes = match text::fold(&path.extension().unwrap_or_default().to_string_lossy()).as_str() {
        "svg" => svg.into_bytes(),
        "png" => png(&svg)?,
        _ => return Err(BadUsage(format!("{} must end in .png or .svg", path.display())).into()),
    };
    write_atomically(&path, &bytes)?;
    output::print(format_args!("Wrote {}", path.display()))
}

/// The built-in font, so that the picture is the same on every machine.
struct DejaVu;

impl usvg::FontResolver for DejaVu {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(font.weight().into()))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(weight): FontKey) -> Option<usvg::FontData> {
        let font = if weight > 500 { dejavu::sans::bold() } else { dejavu::sans::regular() };
        Some(usvg::FontData::new(font, 0))
    }
}

fn png(svg: &str) -> anyhow::Result<Vec<u8>> {
    let resolvers = usvg::Resolvers { font: &DejaVu, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &Default::default(), &resolvers)?;
    let size = tree.size().to_int_size();
    let mut pixels =
        tiny_skia::Pixmap::new(size.width(), size.height()).context("the picture is too large")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
