import { keyOf, vocabulary } from '@/shared/tables/cells';

/** Common given names that are seldom surnames. They only settle which way round a list is. */
const COMMON = vocabulary(`aaron abigail ada adam adrian adriana ahmed aisha aitor alan alba alberto
  alejandra alejandro alex alice alicia alvaro amanda amelia amy ana andrea andres andrew angel angela
  ann anna anne anthony antonio ava barbara beatriz ben benjamin beth bob brian bruno camila carla
  carlos carmen carol carolina catherine charles charlie charlotte chloe chris christopher clara
  claudia cristina dan dana daniel daniela david diana diego eduardo elena elizabeth ella emily emma
  enrique eric ethan eva eve fatima fernando francisco gabriel gabriela george grace guadalupe hannah
  harry helen hugo ian ignacio inaki ines irene isaac isabel isabella isla ivan jack jacob jaime jane
  jason javier jennifer jessica jesus jim joe john jorge jose joseph joshua juan julia karen kate
  kevin laura leo liam lily linda lisa lucas lucia lucy luis maeve manuel marcos margaret maria mario
  mark marta martina mary mateo matthew max maya mia michael miguel mike mohammed muhammad natalia
  nicolas noah nuria oliver olivia omar oscar pablo patricia paul paula pedro peter pilar priya rachel
  rafael raquel raul rebecca ricardo richard robert roberto rosa ruben sam samuel sara sarah sergio
  silvia sofia sophia sophie steven susan teresa tom valentina valeria victor victoria william zoe
  alessandro anouk bram camille chiara daan femke finn francesca francesco giovanni giulia giuseppe
  guilherme hans ine jan joao jonas jules julie lea lena leonie luca lukas manon marco marie matteo nia
  pierre sanne tiago afonso filipa filipe leonor luisa margarida matilde rita rodrigo`);

export const isCommonGivenName = (word = ''): boolean => COMMON.has(keyOf(word));

/** Whether one is among the first few words of a cell. */
export const hasCommonGivenName = (cell: string, words = 4): boolean =>
  cell.split(/[ ,]/, words).some(isCommonGivenName);
