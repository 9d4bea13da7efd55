import { strToU8, zipSync } from 'fflate';

export const paragraph = (text, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`
    .replaceAll('\t', '</w:t><w:tab/><w:t>')
    .replaceAll('\n', '</w:t><w:br/><w:t>');

export const heading = (text) => paragraph(text, '<w:pStyle w:val="Heading1"/>');
export const item = (text) =>
  paragraph(text, '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');

/** A cell is a text, or the texts of its paragraphs. */
export function table(...rows) {
  const cellOf = (cell) =>
    `<w:tc>${[cell]
      .flat()
      .map((text) => paragraph(text))
      .join('')}</w:tc>`;
  return `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cellOf).join('')}</w:tr>`).join('')}</w:tbl>`;
}

/** The bytes of a small .docx file. */
export function wordDocument(...body) {
  const space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const xml = `<w:document ${space}><w:body>${body.join('')}</w:body></w:document>`;
  return zipSync({ 'word/document.xml': strToU8(xml) }, { level: 1, mtime: '2020-01-01' });
}
