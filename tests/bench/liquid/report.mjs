// What the liquid's benchmarks share. A missed target makes the command fail.

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function cpuSeconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function verdict(name, value, met, target) {
  console.log(`  ${met ? 'met   ' : 'MISSED'}  ${name}: ${Number(value.toPrecision(5))} (${target})`);
  if (!met) process.exitCode = 1;
}

export const expectAtLeast = (name, value, least) => verdict(name, value, value >= least, `at least ${least}`);
export const expectAtMost = (name, value, most) => verdict(name, value, value <= most, `at most ${most}`);
