import { fusedWithContrast } from '../parts/fused';
import { semanticPathway } from '../parts/pathways';

export default fusedWithContrast(semanticPathway);
