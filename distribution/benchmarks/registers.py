#!/usr/bin/env python3
"""Compare the registers and spills of AMD kernels compiled by Sluice and by mlir-opt 22.

Each count is printed as Sluice's, then mlir-opt's. The exit status is 1 if one of Sluice's is too high, and 2 if a
kernel could not be compared. A line `// chip: NAME` in a kernel's file chooses its chip.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

REFERENCE_PIPELINE = (
    "rocdl-attach-target{chip=CHIP O=3},"
    "gpu.module(convert-vector-to-scf{full-unroll=true},expand-strided-metadata,lower-affine,convert-scf-to-cf,"
    "convert-gpu-to-rocdl{chipset=CHIP},convert-vector-to-llvm,convert-to-llvm,canonicalize,cse,"
    "reconcile-unrealized-casts)"
)
# Each heading, with its key in a code object's metadata.
COLUMNS = {
    "VGPR": "vgpr_count",
    "AGPR": "agpr_count",
    "SGPR": "sgpr_count",
    "VGPR spill": "vgpr_spill_count",
    "SGPR spill": "sgpr_spill_count",
}
COLUMN_WIDTH = 12

Counts = dict[str, int]


class ComparisonError(Exception):
    """A kernel that cannot be compiled or measured."""


@dataclass(frozen=True)
class Row:
    kernel: str
    ours: Counts
    reference: Counts

    def exceeds(self, heading: str, percent: float) -> bool:
        return 100 * self.ours[heading] > (100 + percent) * self.reference[heading]


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise ComparisonError(f"{command[0]} exited with {done.returncode}: {done.stderr.strip()}")
    return done.stdout


def kernel_counts(code_objects: list[Path]) -> dict[str, Counts]:
    """The counts of each kernel, by its name."""
    notes = output_of("llvm-readelf-22", "--notes", *code_objects)
    kernels = {}
    for entry in re.split(r"(?m)^  - (?=\.)", notes)[1:]:
        fields = dict(re.findall(r"(?m)^(?: {4})?\.(\w+): +(\S+)$", entry))
        # Chips with no accumulation registers do not list them.
        fields.setdefault("agpr_count", "0")
        kernels[fields["name"]] = {heading: int(fields[key]) for heading, key in COLUMNS.items()}
    return kernels


def embedded_objects(module: str) -> list[bytes]:
    """The code object of each gpu.binary in a printed module."""

    def unescape(escape: re.Match[bytes]) -> bytes:
        return b"\\" if escape[1] == b"\\" else bytes.fromhex(escape[1].decode())

    return [re.sub(rb"\\(\\|..)", unescape, text.encode()) for text in re.findall(r'\bbin = "([^"]*)"', module)]


def make_toolkit(folder: Path, device_libraries: Path) -> Path:
    """Lays out the linker and the libraries where mlir-opt expects them in a ROCm installation."""
    linker = shutil.which("ld.lld-22") or sys.exit("ld.lld-22 is not on the PATH")
    for name, target in (("llvm/bin/ld.lld", Path(linker)), ("amdgcn/bitcode", device_libraries.resolve())):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).symlink_to(target)
    return folder


@dataclass(frozen=True)
class Compilers:
    sluice: list[str]
    reference_pipeline: str
    toolkit: Path
    default_chip: str

    def compile_ours(self, source: Path, chip: str, folder: Path) -> list[Path]:
        output_of(*self.sluice, "run", "rocdl", source, "--set", f"chip={chip}", "-d", folder)
        return sorted(folder.glob("*.hsaco"))

    def compile_reference(self, source: Path, chip: str, folder: Path) -> list[Path]:
        lowering = self.reference_pipeline.replace("CHIP", chip)
        pipeline = f"builtin.module({lowering},gpu-module-to-binary{{format=bin toolkit={self.toolkit}}})"
        objects = embedded_objects(output_of("mlir-opt-22", f"--pass-pipeline={pipeline}", source))
        files = [folder / f"{number}.reference" for number in range(len(objects))]
        for file, contents in zip(files, objects, strict=True):
            file.write_bytes(contents)
        return files

    def compare(self, source: Path) -> list[Row]:
        stated = re.search(r"(?m)^// chip: (\w+)", source.read_text())
        chip = stated[1] if stated else self.default_chip
        with tempfile.TemporaryDirectory() as folder:
            ours = kernel_counts(self.compile_ours(source, chip, Path(folder)))
            reference = kernel_counts(self.compile_reference(source, chip, Path(folder)))
        if not ours or ours.keys() != reference.keys():
            raise ComparisonError(f"Sluice gives the kernels {sorted(ours)}, and mlir-opt {sorted(reference)}")
        return [Row(name, ours[name], reference[name]) for name in ours]


def print_line(cells: list[str], label: str) -> None:
    print("".join(cell.rjust(COLUMN_WIDTH) for cell in cells), label, sep="  ", flush=True)


def print_row(row: Row, percent: float) -> None:
    cells = [f"{'!' if row.exceeds(h, percent) else ''}{row.ours[h]}/{row.reference[h]}" for h in COLUMNS]
    print_line(cells, row.kernel)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a .mlir file, or a folder of them")
    parser.add_argument("--command", default="./pipeline", help="Sluice's launcher (default: %(default)s)")
    parser.add_argument("--chip", default="gfx942", help="for a file that names none (default: %(default)s)")
    parser.add_argument("--percent", type=float, default=5, help="how far above is too high (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many files to compile at once")
    parser.add_argument(
        "--reference-pipeline",
        default=REFERENCE_PIPELINE,
        metavar="PASSES",
        help="how mlir-opt lowers the module, with CHIP for the chip",
    )
    parser.add_argument(
        "--device-libraries",
        type=Path,
        default=Path("/usr/lib/x86_64-linux-gnu/amdgcn/bitcode"),
        metavar="FOLDER",
        help="ROCm's bitcode, which only mlir-opt needs (default: %(default)s)",
    )
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    sources = [file for path in options.paths for file in (sorted(path.glob("*.mlir")) if path.is_dir() else [path])]
    rows: list[Row] = []
    failed = not sources
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        toolkit = make_toolkit(Path(scratch), options.device_libraries)
        compilers = Compilers(shlex.split(options.command), options.reference_pipeline, toolkit, options.chip)
        print_line(list(COLUMNS), "Kernel")
        for source, result in [(source, pool.submit(compilers.compare, source)) for source in sources]:
            try:
                for row in result.result():
                    print_row(row, options.percent)
                    rows.append(row)
            except (ComparisonError, OSError) as error:
                print(f"{source}: {error}", file=sys.stderr)
                failed = True
    print_line([f"{sum(r.ours[h] for r in rows)}/{sum(r.reference[h] for r in rows)}" for h in COLUMNS], "Total")
    too_high = sum(any(row.exceeds(heading, options.percent) for heading in COLUMNS) for row in rows)
    print(f"{too_high} of {len(rows)} kernels have a count more than {options.percent:g}% above mlir-opt's")
    return 2 if failed else int(too_high > 0)


if __name__ == "__main__":
    sys.exit(main())
