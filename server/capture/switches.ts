/** Chromium refuses this port before it opens a socket, so a service pointed here sends nothing. */
const NOWHERE = 'http://localhost:1';

/** This list replaces Playwright's, since Chromium reads only the last one. */
const DISABLED_FEATURES = [
  // Calls to the browser's maker that --disable-background-networking leaves on.
  'AimEnabled',
  'AutofillServerCommunication',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  // Each new window would load the address bar's pop-ups, which costs more than a small page does.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  // What Playwright needs to navigate and to close contexts.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
  'TcpPortRandomizationWin',
];

/** Added to Playwright's switches, so that the browser asks for nothing but the page and what the page loads. */
export const SWITCHES = [
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  `--component-updater=url-source=${NOWHERE}`,
  `--gaia-url=${NOWHERE}`,
  `--gcm-checkin-url=${NOWHERE}`,
];
