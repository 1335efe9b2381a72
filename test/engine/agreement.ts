export { largestShareGap } from '../../common/attention/agreement';
