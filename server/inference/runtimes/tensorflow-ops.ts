import type * as Tf from '@tensorflow/tfjs-core';
import type { FloatLayer, Ops, Tensor } from '../networks/ops';

export type TensorFlow = typeof Tf;

type Image = Tf.Tensor4D;

/** The operations, run eagerly. `kept` holds the constants that have been put on the device; its owner disposes them. */
export function tensorflowOps(tf: TensorFlow, kept: Map<Tensor, Tf.Tensor>): Ops<Tf.Tensor> {
  function keep(tensor: Tensor, arrange = (x: Tf.Tensor) => x): Tf.Tensor {
    const value = kept.get(tensor) ?? tf.keep(arrange(tf.tensor(tensor.data, tensor.shape)));
    kept.set(tensor, value);
    return value;
  }

  const ops: Ops<Tf.Tensor> = {
    constant: (tensor) => (typeof tensor === 'number' ? tf.scalar(tensor) : keep(tensor)),
    layer(x, layer) {
      const { weight, bias } = layer as FloatLayer;
      const kernel = keep(weight, (oihw) => tf.transpose(oihw, [2, 3, 1, 0]));
      return tf.relu(tf.add(ops.conv(x, kernel), keep(bias)));
    },
    conv: (x, kernel, stride = 1, padding = 'same') => tf.conv2d(x as Image, kernel as Image, stride, padding),
    deconv(x, kernel, stride) {
      const [batch, height, width] = x.shape;
      return tf.conv2dTranspose(
        x as Image,
        kernel as Image,
        [batch, height * stride, width * stride, 1],
        stride,
        'same',
      );
    },
    maxPool: (x, stride) => tf.maxPool(x as Image, 2, stride, 'same'),
    // Corners are aligned because the binding's gradient ignores half-pixel centres.
    resize: (x, like) => tf.image.resizeBilinear(x as Image, like.shape.slice(1, 3) as [number, number], true),
    concat: (xs) => tf.concat(xs, 3),
    spatialSoftmax(x) {
      const exponentials = tf.exp(tf.sub(x, tf.max(x, [1, 2], true)));
      return tf.div(exponentials, ops.sum(exponentials, [1, 2]));
    },
    rows: (x) => tf.reshape(x, [-1, (x as Image).shape[3]]),
    matmul: (a, b, transposeA) => tf.matMul(a, b, transposeA),
    transpose: (matrix) => tf.transpose(matrix),
    sum: (x, axes) => tf.sum(x, axes, true),
    mean: (x, axes) => tf.mean(x, axes, true),
    add: tf.add,
    sub: tf.sub,
    mul: tf.mul,
    relu: tf.relu,
    tanh: tf.tanh,
    log: tf.log,
  };
  return ops;
}
