"""Workbooks and Word documents written as raw XML, for what no library would write."""

import io
import zipfile

SHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook_parts(rows, strings="", styles="", sheets=1, prolog=""):
    names = "".join(f'<sheet name="S" sheetId="{n + 1}" r:id="a"/>' for n in range(sheets))
    return {
        "[Content_Types].xml": "<Types>"
        f'<Override PartName="/xl/workbook.xml" ContentType="{TYPE}.sheet.main+xml"/>'
        f'<Override PartName="/xl/strings.xml" ContentType="{TYPE}.sharedStrings+xml"/></Types>',
        "xl/_rels/workbook.xml.rels": "<Relationships>"
        f'<Relationship Id="a" Type="{LINKS}/worksheet" Target="one.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook {SHEET} xmlns:r="{LINKS}">'
        f"<workbookPr/><sheets>{names}</sheets></workbook>",
        "xl/strings.xml": f"<sst {SHEET}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {SHEET}>{styles}</styleSheet>",
        "xl/one.xml": f"{prolog}<worksheet {SHEET}><sheetData>{rows}</sheetData></worksheet>",
    }


def xlsx(rows, **more):
    return zipped(workbook_parts(rows, **more))


def docx(body, prolog=""):
    xml = f"{prolog}<w:document {WORD}><w:body>{body}</w:body></w:document>"
    return zipped({"word/document.xml": xml})


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def line(text):
    return f"<w:p>{run(text)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def nested(depth):
    return "<w:tbl><w:tr><w:tc>" * depth + line("cat") + "</w:tc></w:tr></w:tbl>" * depth


CAT, SHARED = '<c t="inlineStr"><is><t>cat</t></is></c>', '<c t="s"><v>0</v></c>'
BLANK = f"<si><t>{' ' * 2_400_000}</t></si>"
SPAN = '<w:tcPr><w:gridSpan w:val="2000000000"/><w:vMerge/></w:tcPr>'
ENTITY = '<!DOCTYPE x [<!ENTITY a "cat">]>'

#: Small files that ask for much work: how each is made, and why it is refused, if it is.
COSTLY = {
    "xlsx, 84,000 cells share a blank": (
        lambda: xlsx(f"<row>{SHARED * 28}</row>" * 3000, strings=BLANK),
        "too large",
    ),
    "xlsx, 1,000 cells share a blank": (
        lambda: xlsx(f"<row>{SHARED}</row>" * 1000, strings=BLANK),
        "too large",
    ),
    "xlsx, 1,000 sheets share a blank": (
        lambda: xlsx(f"<row>{SHARED}</row>", strings=BLANK, sheets=1000),
        "too large",
    ),
    "xlsx, 2,000 cells share a text": (
        lambda: xlsx(f"<row>{SHARED}</row>" * 2000, strings=f"<si><t>{'Bär ' * 900}</t></si>"),
        "too large",
    ),
    "xlsx, a far-off cell": (
        lambda: xlsx(
            f'<row>{CAT}</row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
        ),
        "",
    ),
    "xlsx, the whole sheet merged": (
        lambda: xlsx(
            f"<row>{CAT}</row></sheetData>"
            '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells><sheetData>'
        ),
        "",
    ),
    "xlsx, 400,000 empty strings": (lambda: xlsx("", strings="<si/>" * 400_000), "too large"),
    "xlsx, deep nesting": (lambda: xlsx("<a>" * 100_000 + "</a>" * 100_000), "too large"),
    "xlsx, entities": (lambda: xlsx(f"<row>{CAT}</row>", prolog=ENTITY), "damaged"),
    "xlsx, packed by bzip2": (
        lambda: zipped(workbook_parts(f"<row>{CAT}</row>"), zipfile.ZIP_BZIP2),
        "damaged",
    ),
    "docx, a long blank": (lambda: docx(line(" " * 9_000_000)), "too large"),
    "docx, 300,000 empty lines": (lambda: docx("<w:p/>" * 300_000), "too large"),
    "docx, 2,000 cells merged far": (
        lambda: docx(table([line("cat")], *[[SPAN + "<w:p/>"]] * 2000)),
        "",
    ),
    "docx, a far-off cell": (lambda: docx(table([SPAN + line("cat"), line("dog")])), "many cells"),
    "docx, tables 80 deep": (lambda: docx(nested(80)), ""),
    "docx, tables 5,000 deep": (lambda: docx(nested(5000)), "damaged"),
    "docx, lines 250 deep": (
        lambda: docx("<w:p>" * 250 + run("cat") + "<w:t/>" * 20_000 + "</w:p>" * 250),
        "",
    ),
    "docx, entities": (lambda: docx(line("&a;"), ENTITY), "damaged"),
    "zip, 6,000 parts": (lambda: zipped(dict.fromkeys(map(str, range(6000)), "")), "damaged"),
}
