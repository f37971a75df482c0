import type { Service } from './service.ts';

/** Gives the parts that the browser paints, such as scroll bars and open menus, the page's colours. */
const theme: Service<{ dark: boolean; colours: Record<string, string> }> = ({ data }) => {
  const { style } = document.documentElement;
  style.colorScheme = data.dark ? 'dark' : 'light';
  for (const [name, colour] of Object.entries(data.colours)) style.setProperty(`--${name}`, colour);
};

const notices: Service = ({ reply }) => {
  reply({ text: document.querySelector('#notices')?.textContent ?? '' });
};

// Both of these throw where storage is blocked, and a preference then lasts for the visit.
const remember: Service<{ name: string; on: boolean }> = ({ data }) => {
  localStorage.setItem(`shoal.${data.name}`, data.on ? 'on' : 'off');
};

const recall: Service<{ name: string }> = ({ data, reply }) => {
  const chosen = localStorage.getItem(`shoal.${data.name}`);
  if (chosen) reply({ on: chosen === 'on' });
};

export const appearanceServices = { theme, remember, recall, notices };
