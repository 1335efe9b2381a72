/** The metrics, in the order of every table. Free of dependencies, so that the CLI can list them cheaply. */
export const METRICS = ['sauc', 'auc', 'nss', 'cc', 'sim', 'kl', 'emd'] as const;

export type Metric = (typeof METRICS)[number];

export const METRIC_TITLES: Record<Metric, string> = {
  sauc: 'sAUC',
  auc: 'AUC-Judd',
  nss: 'NSS',
  cc: 'CC',
  sim: 'SIM',
  kl: 'KL',
  emd: 'EMD',
};

export const LOWER_IS_BETTER: readonly Metric[] = ['kl', 'emd'];
