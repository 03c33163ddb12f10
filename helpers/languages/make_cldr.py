"""usage: make_cldr.py [FOLDER]

Writes the cldr_*.c files from the Unicode CLDR's "common" folder, which is in Debian's
unicode-cldr-core.
"""
import functools
import pathlib
import re
import textwrap
import sys
import xml.etree.ElementTree as ET

HERE = pathlib.Path(__file__).resolve().parent
CLDR = pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/unicode/cldr/common")

# Every language is known by its English name and its own. These, which games are often translated
# into, are also known by their names in each of NAMING.
OFTEN_NAMED = ("ar bg ca cs da de el en es fi fr he hi hr hu id it ja ko nl no pl pt ro ru sk sr sv th tr uk vi "
               "zh zh_Hans zh_Hant pt_BR").split()
NAMING = "de es fr it ja ko nl pl pt ru tr uk zh zh_Hant".split()
# What Steam and people call them, beside the CLDR.
OTHER_NAMES = {"schinese": "zh-Hans", "tchinese": "zh-Hant", "koreana": "ko", "brazilian": "pt-BR",
               "latam": "es-419", "farsi": "fa", "bengali": "bn", "slovene": "sl", "castellano": "es",
               "bahasa indonesia": "id", "bahasa melayu": "ms", "繁体中文": "zh-Hant"}
OTHER_QUALIFIERS = {"latam": "419", "latin american": "419", "brazilian": "BR", "usa": "US"}
DROPPED_MATCHES = {("uk", "ru")}  # as in CLDR 46

Table = dict[str, str]


def supplemental(name: str) -> ET.Element:
    return ET.parse(CLDR / "supplemental" / f"{name}.xml").getroot()


@functools.cache
def section(locale: str, name: str) -> ET.Element:
    """Parsing whole locales would take a minute."""
    path = CLDR / "main" / f"{locale}.xml"
    found = re.search(f"<{name}>.*?</{name}>", path.read_text(encoding="utf-8"), re.DOTALL) if path.exists() else None
    return ET.fromstring(found[0] if found else "<none/>")


def tag(locale: str) -> str:
    return locale.replace("_", "-")


def names_in(locale: str, kind: str) -> list[tuple[str, str]]:
    return [(item.attrib["type"], item.text.lower()) for item in section(locale, kind)
            if item.text and item.text != "↑↑↑" and item.get("alt") != "menu"]


LOCALES = sorted(path.stem for path in (CLDR / "main").glob("*.xml") if path.stem != "root")
LIKELY = {item.attrib["from"]: item.attrib["to"] for item in supplemental("likelySubtags").iter("likelySubtag")}
LANGUAGES = sorted({code.split("_")[0] for code in [*dict(names_in("en", "languages")), *LOCALES]}
                   - {"und", "mul", "zxx", "mis", "root"})


def likely_subtags() -> Table:
    table = {code: tag(LIKELY.get(code, f"{code}_Zzzz_ZZ").split("_", 1)[1]) for code in LANGUAGES}
    return table | {tag(short): tag(full.split("_", 1)[1]) for short, full in LIKELY.items()
                    if "_" in short and short.split("_")[0] in table}


def aliases() -> Table:
    return {item.attrib["type"]: tag(item.attrib["replacement"])
            for item in supplemental("supplementalMetadata").iter("languageAlias")
            if re.fullmatch("[a-z]{2,3}", item.attrib["type"]) and item.attrib["replacement"].split("_")[0] in LANGUAGES
            and (item.attrib["reason"] != "macrolanguage" or item.attrib["type"] == "cmn")
            and (item.attrib["reason"] != "deprecated" or len(item.attrib["type"]) == 2)}


def language_names() -> Table:
    found = [pair for pair in names_in("en", "languages") if pair[0].split("_")[0] in LANGUAGES]
    found += [(code, name) for locale in LOCALES if locale.count("_") == 0 or locale in ("zh_Hant", "sr_Latn")
              for code, name in names_in(locale, "languages") if code.split("_")[0] == locale.split("_")[0]]
    found += [pair for locale in NAMING for pair in names_in(locale, "languages") if pair[0] in OFTEN_NAMED]
    return {name: tag(code) for code, name in reversed(found) if "(" not in name} | OTHER_NAMES


def qualifiers() -> Table:
    """The scripts and regions in names such as "Chinese (Simplified)" and "Português (Brasil)"."""
    used = {part for locale in LOCALES for part in locale.split("_")[1:]}
    found = [pair for kind in ("territories", "scripts") for pair in names_in("en", kind) if pair[0] in used]
    for locale in NAMING:
        own = {part for other in LOCALES if other[:3] == locale[:2] + "_" for part in other.split("_")[1:]}
        found += [pair for kind in ("territories", "scripts") for pair in names_in(locale, kind)
                  if pair[0] in own | {"BR", "PT", "419", "Hans", "Hant"}]
    return {name: code for code, name in reversed(found) if "(" not in name} | OTHER_QUALIFIERS


def distances() -> tuple[Table, list[str]]:
    """Between languages and between their scripts; and the rules for regions, as C."""
    contains: dict[str, list[str]] = {}
    for group in supplemental("supplementalData").iter("group"):
        if "status" not in group.attrib or group.get("status") == "grouping":
            contains.setdefault(group.attrib["type"], []).extend(group.attrib["contains"].split())

    def within(region: str) -> set[str]:
        return {region}.union(*map(within, contains.get(region, [])))

    info = supplemental("languageInfo")
    variables = {item.attrib["id"][1:]: set().union(*map(within, item.attrib["value"].split("+")))
                 for item in info.iter("matchVariable")}

    def regions(pattern: str) -> str:
        if pattern[0] != "$":
            return '"!"' if pattern == "*" else f'" {pattern} "'
        return f'{"EXCEPT " * (pattern[1] == "!")}{pattern.lstrip("$!").upper()}'

    table, rules = {}, []
    for match in info.iter("languageMatch"):
        wanted, offered, distance = (match.attrib[key] for key in ("desired", "supported", "distance"))
        parts = wanted.split("_")
        if len(parts) == 3 and parts[0] != "*":
            rules.append(f'    {{"{parts[0]}", "{parts[1].strip("*")}", {regions(parts[2])}, '
                         f'{regions(offered.split("_")[2])}, {distance}}},\n')
        elif parts[0] in LANGUAGES and (wanted, offered) not in DROPPED_MATCHES:
            table[tag(f"{wanted}>{offered}")] = distance
            if not match.get("oneway"):
                table[tag(f"{offered}>{wanted}")] = distance
    macros = [f'#define {name.upper()} " {" ".join(sorted(codes))} "\n' for name, codes in variables.items()]
    return table, ['#define EXCEPT "!"\n', *macros, "const RegionRule hge_cldr_region_rules[] = {\n", *rules,
                   '    {"", "", "!", "!", 4},\n};\n']


def number_formats() -> Table:
    """The decimal mark, the group separator, the size of higher groups and the fewest digits before a separator."""
    parents = {child: item.attrib["parent"] for item in supplemental("supplementalData").iter("parentLocale")
               for child in item.attrib["locales"].split()}

    def inherited(locale: str, path: str) -> str:
        for item in section(locale, "numbers").findall(path):
            if item.text and item.text != "↑↑↑" and "alt" not in item.attrib and item.get("draft") != "unconfirmed":
                return item.text
        return inherited(parents.get(locale) or locale.rpartition("_")[0] or "root", path)

    def format_of(locale: str) -> str:
        pattern = inherited(locale, "decimalFormats[@numberSystem='latn']/decimalFormatLength[1]/decimalFormat/pattern")
        groups = pattern.split(".")[0].split(",")
        return ";".join([*(inherited(locale, f"symbols[@numberSystem='latn']/{name}") for name in ("decimal", "group")),
                         str(len(groups[1]) if len(groups) == 3 else 3), inherited(locale, "minimumGroupingDigits")])

    return {tag(locale): format_of(locale) for locale in LOCALES
            if "POSIX" not in locale and format_of(locale) != format_of(locale.split("_")[0] if "_" in locale else "en")}


def packed(name: str, table: Table) -> str:
    lines = [""]
    for key, value in sorted(table.items()):
        item = re.sub("[\u00a0\u200b-\u200f\u202f]", lambda found: f"\\u{ord(found[0]):04X}", f"|{key}={value}")
        assert '"' not in item and item.count("|") == item.count("=") == 1
        if len(lines[-1] + item) > 180:
            lines.append("")
        lines[-1] += item
    return f"\nconst char hge_cldr_{name}[] =\n" + "\n".join(f'    "{line}"' for line in lines) + ' "|";\n'


def relation_in_c(relation: str) -> str | bool:
    """For a whole number, every operand but n and i is zero."""
    found = re.fullmatch(r"(\w)(?: % (\d+))? (!?=) (\S+)", relation)
    assert found
    operand, modulus, sign, listed = found.groups()
    ranges = [(int(part.split("..")[0]), int(part.split("..")[-1])) for part in listed.split(",")]
    if operand not in "ni":
        return any(low == 0 for low, _ in ranges) == (sign == "=")
    value = f"n % {modulus}" if modulus else "n"
    tests = [f"{value} == {low}" if low == high else f"within({value}, {low}, {high})" for low, high in ranges]
    joined = tests[0] if len(tests) == 1 and (sign == "=" or "==" not in tests[0]) else f"({' || '.join(tests)})"
    return joined if sign == "=" else f"!{joined}"


def condition_in_c(condition: str) -> str:
    options = [[relation_in_c(relation) for relation in option.split(" and ")] for option in condition.split(" or ")]
    kept = [" && ".join(part for part in option if isinstance(part, str)) for option in options if False not in option]
    return " || ".join(f"({option})" if "&&" in option and len(kept) > 1 else option for option in kept)


def plurals() -> str:
    bodies: dict[str, int] = {"": 0}
    table = {}
    for rules in supplemental("plurals").iter("pluralRules"):
        conditions = {rule.attrib["count"]: (rule.text or "").split("@")[0].strip() for rule in rules}
        body = "".join(f"        if ({condition_in_c(condition)})\n            return {form.upper()};\n"
                       for form, condition in conditions.items() if condition and condition_in_c(condition))
        number = bodies.setdefault(body, len(bodies))
        table |= {tag(locale): str(number) for locale in rules.attrib["locales"].split() if locale != "root"}
    cases = "".join(f"    case {number}:\n{body}        break;\n" for body, number in bodies.items() if body)
    return (packed("plural_rules", table)
            + "\nstatic bool within(uint64_t n, uint64_t low, uint64_t high)\n{\n    return n >= low && n <= high;\n}\n"
            + f"\nPlural hge_cldr_plural(int rule, uint64_t n)\n{{\n    switch (rule) {{\n{cases}    }}\n"
            + "    return OTHER;\n}\n")


def plural_samples() -> str:
    """The CLDR's own examples of each rule, which the tests hold the generated code to."""
    lines = []
    for rules in supplemental("plurals").iter("pluralRules"):
        tags = " ".join(tag(locale) for locale in rules.attrib["locales"].split() if locale != "root")
        lines.append("{" + "\n ".join(f'"{part} "' for part in textwrap.wrap(tags, 100, break_on_hyphens=False)) + ", {")
        for rule in rules:
            found = re.search(r"@integer ([^@]*)", rule.text or "")
            # 1c6 is "1 million", written so; a game gives only whole numbers.
            samples = [sample for sample in re.findall(r"[\dc~.]+", found[1] if found else "") if "c" not in sample]
            if samples:
                lines.append(f'    {{"{rule.attrib["count"]}", "{" ".join(samples)}"}},')
        lines.append("}},")
    return "\n" + "\n".join(lines) + "\n"


def write(name: str, body: str, include: str = '#include "helpers/languages/cldr.h"\n') -> None:
    version = re.search(r'cldrVersion CDATA #FIXED "(\d+)"', (CLDR / "dtd/ldml.dtd").read_text(encoding="utf-8"))
    assert version
    (HERE / name).write_text(
        f"// Made by make_cldr.py from the Unicode CLDR {version[1]}; do not edit.\n"
        "// The data is copyright Unicode, Inc., under the terms in LICENSE.\n"
        f"{include}\n// clang-format off{body}", encoding="utf-8")


def main() -> None:
    between, region_rules = distances()
    tables = {"likely": likely_subtags(), "aliases": aliases(), "distances": between, "numbers": number_formats()}
    write("cldr_tables.c", "".join(packed(*pair) for pair in tables.items()) + "\n" + "".join(region_rules))
    write("cldr_names.c", packed("names", language_names()) + packed("qualifiers", qualifiers()))
    write("cldr_plurals.c", plurals())
    write("../../tests/unit/plural_samples.inc", plural_samples(), include="")


main()
