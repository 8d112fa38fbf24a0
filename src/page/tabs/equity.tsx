export function EquityTab(): null {
  return null;
}
