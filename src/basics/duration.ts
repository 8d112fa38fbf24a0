export function timeLeft(share: number, elapsed: number): string {
  return share > 0 && share < 1 ? `${duration((elapsed * (1 - share)) / share)} left` : `${duration(elapsed)} so far`;
}

export function duration(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
