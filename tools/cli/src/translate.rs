//! `rocjitsu translate`

use std::collections::BTreeSet;
use std::io::{Write, stderr};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use rocjitsu_isa::TargetId;
use rocjitsu_report::printable;
use rocjitsu_session::{
    BundleEntry, Error, Translation, any_target, bundled, each_image, is_rewritable, listing,
    source_rank, target_name, translate,
};

use crate::input::with_file;
use crate::output::Files;

#[derive(Args)]
pub struct TranslateArgs {
    /// A code object or a bundle
    file: PathBuf,
    /// The target or product to translate for
    #[arg(long, value_name = "NAME", value_parser = any_target)]
    to: TargetId,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Translate the code that runs on this target or product [default: what suits best]
    #[arg(long, value_name = "NAME", value_parser = any_target)]
    from: Option<TargetId>,
    /// Leave out the kernels that cannot be translated, and translate the others
    #[arg(long)]
    partial: bool,
}

fn runs_on(entry: &BundleEntry, gpu: TargetId) -> bool {
    entry.image().target_id().is_some_and(|id| id.runs_on(gpu))
}

impl TranslateArgs {
    /// The entries to try, the best first. A bare code object is tried whatever it is for.
    fn sources<'e>(&self, entries: &'e [BundleEntry]) -> Result<Vec<&'e BundleEntry>> {
        let others = || BTreeSet::from_iter(entries.iter().map(|it| target_name(&it.image())));
        let mut sources = Vec::from_iter(
            entries.iter().filter(|it| self.from.is_none_or(|gpu| runs_on(it, gpu))),
        );
        if let (Some(gpu), []) = (self.from, &sources[..]) {
            return Err(Error::NoCodeFor { gpu, others: others() }.into());
        } else if sources.len() > 1 {
            let rank = |it: &&BundleEntry| source_rank(it.image().target_id()?, self.to);
            sources.retain(|it| rank(it).is_some());
            sources.sort_by_key(rank);
        }
        ensure!(
            !sources.is_empty(),
            "there is no translation to {} from {}",
            self.to,
            listing(others())
        );
        Ok(sources)
    }

    /// The translation of a bundle that lacks the fewest kernels, or else the best source's error.
    fn best_translation(&self, entries: &[BundleEntry]) -> Result<(BundleEntry, Translation)> {
        let mut tries = Vec::new();
        for source in self.sources(entries)? {
            let tried = translate(&source.image().open()?, self.to, self.partial);
            let missing = tried.as_ref().map_or(usize::MAX, |it| it.refused.len());
            tries.push((missing, source, tried));
            if missing == 0 {
                break;
            }
        }
        let (_, source, tried) = tries.into_iter().min_by_key(|it| it.0).context("no code")?;
        match tried {
            Ok(mut it) => Ok((source.sibling(it.to, std::mem::take(&mut it.bytes)), it)),
            Err(Error::Untranslated(it)) if it.refused.len() > 1 => {
                it.refused
                    .iter()
                    .for_each(|it| eprintln!("rocjitsu: {}", printable(&it.to_string())));
                bail!(
                    "cannot translate {} to {}: {} kernels are refused",
                    it.from,
                    it.to,
                    it.refused.len()
                )
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Adds the translation to a bundle, and describes it in `summary`.
    fn translate_bundle(
        &self,
        entries: &mut Vec<BundleEntry>,
        summary: &mut Vec<u8>,
    ) -> Result<()> {
        let is_bare = entries.iter().all(|it| it.id.is_empty());
        if !is_bare && self.from.is_none() && entries.iter().any(|it| runs_on(it, self.to)) {
            return Ok(writeln!(summary, "{}: the bundle has such code already", self.to)?);
        }
        let (entry, Translation { from, to, kernels, refused, .. }) =
            self.best_translation(entries)?;
        entries.retain(|it| !is_bare && !runs_on(it, to));
        entries.push(entry);
        writeln!(summary, "{from} to {to}: {kernels} of {} kernels", kernels + refused.len())?;
        Ok(refused
            .iter()
            .try_for_each(|it| writeln!(summary, "left out: {}", printable(&it.to_string())))?)
    }
}

pub fn main(options: &TranslateArgs, out: &mut impl Write) -> Result<()> {
    let mut files = Files::default();
    files.input(&options.file)?;
    let output = files.output(&options.output)?;
    let mut bundles = Vec::<Vec<BundleEntry>>::new();
    let mut summary = Vec::new();
    with_file(&options.file, |bytes| {
        each_image(bytes, None, |image| -> Result<()> {
            ensure!(
                is_rewritable(bytes, &image),
                "a host file, an archive or an offload binary cannot be rewritten; use `rocjitsu run --translate`, or `rocjitsu extract` first"
            );
            match bundles.last_mut().filter(|it| it[0].bundle == image.bundle) {
                Some(entries) => entries.push(image.into()),
                None => bundles.push(vec![image.into()]),
            }
            Ok(())
        })?;
        bundles.iter_mut().try_for_each(|entries| options.translate_bundle(entries, &mut summary))
    })?;
    output.save(&bundled(&Vec::from_iter(bundles.into_iter().flatten())))?;
    Ok(if output.is_stdout() { stderr().write_all(&summary) } else { out.write_all(&summary) }?)
}
