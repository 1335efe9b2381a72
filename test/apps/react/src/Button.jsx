import styles from './Button.module.css';

export function Button({ children }) {
  return <button className={`action ${styles.round}`}>{children}</button>;
}
