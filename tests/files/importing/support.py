import io
import zipfile
from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")


def ties(camp):
    """Sentiments by source and target, and by label where there is one."""
    return {
        (tie.source, tie.target, *filter(None, [tie.label])): tie.sentiment
        for tie in camp.ties().itertuples()
    }


def names(camp):
    return list(camp.actors().index)


def warned(report, *parts):
    return any(all(part in warning for part in parts) for warning in report.warnings)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def ods(rows):
    """A spreadsheet whose rows are given as XML."""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cast">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = f"<manifest:manifest {spaces}/>"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": manifest, "content.xml": content})


def ods_row(cells, repeated=1):
    texts = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
        for cell in cells
    )
    return f'<table:table-row table:number-rows-repeated="{repeated}">{texts}</table:table-row>'


def links(camp):
    return {tuple(row) for row in camp.links().values.tolist() if row[2] != "The Party"}
