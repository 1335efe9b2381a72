import { fusedWithContrast } from '../parts/fused';
import { sasnPathway } from './sasn';

export default fusedWithContrast(sasnPathway);
