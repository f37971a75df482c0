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

// Both of these throw where storage is blocked, and the theme then follows the system's.
const rememberTheme: Service<{ dark: boolean }> = ({ data }) => {
  localStorage.setItem('shoal.theme', data.dark ? 'dark' : 'light');
};

const recallTheme: Service = ({ reply }) => {
  const chosen = localStorage.getItem('shoal.theme');
  if (chosen) reply({ dark: chosen === 'dark' });
};

export const appearanceServices = { theme, rememberTheme, recallTheme, notices };
