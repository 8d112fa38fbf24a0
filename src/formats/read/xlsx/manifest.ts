import { InputError } from "../../../basics/errors.js";
import { readXml, withoutPrefix } from "./xml.js";
import { damaged, type ZipEntry } from "./zip.js";

/** Which file of the archive is what. */
export interface Manifest {
  sheets: { name: string; kind: string; isHidden: boolean; path: string }[];
  stringsPath: string | undefined;
  stylesPath: string | undefined;
  startsIn1904: boolean;
  isUncalculated: boolean;
}

interface Relationship {
  id: string | undefined;
  /** The last word of its type: "worksheet", "chartsheet", "styles". */
  kind: string;
  path: string;
}

export function manifestOf(partAt: (path: string) => ZipEntry | undefined): Manifest {
  const pathOf = (links: Relationship[], kind: string): string | undefined =>
    links.find((link) => link.kind === kind)?.path;
  const path = pathOf(relationshipsOf("", partAt), "officeDocument") ?? "xl/workbook.xml";
  if (path.endsWith(".bin")) throw new InputError("this is an .xlsb workbook; save the table as .xlsx or CSV");
  const part = partAt(path);
  if (!part) throw damaged();
  const links = relationshipsOf(path, partAt);
  const byId = new Map(links.map((link) => [link.id, link]));
  const manifest: Manifest = {
    sheets: [],
    stringsPath: pathOf(links, "sharedStrings"),
    stylesPath: pathOf(links, "styles"),
    startsIn1904: false,
    isUncalculated: false,
  };
  readXml(part, {
    open(element, attributes) {
      if (element === "workbookPr") manifest.startsIn1904 ||= isTrue(attributes.date1904);
      if (element === "calcPr") manifest.isUncalculated = isTrue(attributes.fullCalcOnLoad);
      if (element !== "sheet") return;
      const { name = "", state = "visible" } = attributes;
      const link = byId.get(Object.entries(attributes).find(([key]) => withoutPrefix(key) === "id")?.[1]);
      manifest.sheets.push({
        name,
        kind: link?.kind ?? "worksheet",
        isHidden: state !== "visible",
        path: link?.path ?? "",
      });
    },
  });
  if (manifest.sheets.length === 0) throw damaged();
  return manifest;
}

/** What a part refers to. The links of xl/workbook.xml are in xl/_rels/workbook.xml.rels. */
function relationshipsOf(path: string, partAt: (path: string) => ZipEntry | undefined): Relationship[] {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const part = partAt(`${folder}_rels/${path.slice(folder.length)}.rels`);
  const links: Relationship[] = [];
  if (!part) return links;
  readXml(part, {
    open(element, { Id: id, Type: type = "", Target: target = "" }) {
      if (element === "Relationship") links.push({ id, kind: type.split("/").at(-1)!, path: resolved(folder, target) });
    },
  });
  return links;
}

function resolved(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (target.startsWith("/") ? target : folder + target).split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/").toLowerCase();
}

function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true";
}
