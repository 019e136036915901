/* Plays a scene on Bullet, set up to do as little more than Trundle as it can: one thread, one
 * substep, no friction or spin, fixed bounds left alone, and a sweep only when the ball is fast. */
extern "C" {
#include "scenes/engine.h"
}

#include <btBulletDynamicsCommon.h>

#include <cmath>
#include <memory>
#include <vector>

namespace {

btVector3 to_vector(point value) {
    return {btScalar(value.x), btScalar(value.y), btScalar(value.z)};
}

point to_point(const btVector3 &value) {
    return {value.x(), value.y(), value.z()};
}

class mesh_shape {
  public:
    mesh_shape(const scene_mesh &mesh, double *seconds)
        : corners(mesh.corners, mesh.corners + 3 * size_t(mesh.triangle_count)) {
        for (uint32_t index = 0; index < mesh.vertex_count; index++) {
            const btVector3 vertex = to_vector(mesh.vertices[index]);
            vertices.insert(vertices.end(), {vertex.x(), vertex.y(), vertex.z()});
        }
        const double start = cpu_seconds();
        array = std::make_unique<btTriangleIndexVertexArray>(
            int(mesh.triangle_count), corners.data(), int(3 * sizeof(int)), int(mesh.vertex_count),
            vertices.data(), int(3 * sizeof(btScalar)));
        shape = std::make_unique<btBvhTriangleMeshShape>(array.get(), true);
        *seconds += cpu_seconds() - start;
    }

    [[nodiscard]] btCollisionShape *get() const {
        return shape.get();
    }

  private:
    std::vector<int> corners;
    std::vector<btScalar> vertices;
    std::unique_ptr<btTriangleIndexVertexArray> array;
    std::unique_ptr<btBvhTriangleMeshShape> shape;
};

class bullet_world {
  public:
    bullet_world(const scene *source, double *seconds) : made(source) {
        *seconds = 0;
        world.setForceUpdateAllAabbs(false);
        world.getSolverInfo().m_restitutionVelocityThreshold = btScalar(made->bounce_threshold);
        for (const scene_mesh &mesh : made->meshes) {
            if (mesh.triangle_count > 0) {
                shapes.push_back(std::make_unique<mesh_shape>(mesh, seconds));
            }
        }
        for (uint32_t index = 0; index < made->part_count; index++) {
            add_part(made->parts[index]);
        }
        add_ball();
        for (int index = 0; made->leans && index < SCENE_LEAN_TICKS; index++) {
            const double lean = TURN * SCENE_LEAN_DEGREES / 360;
            const double angle = TURN * index / SCENE_LEAN_TICKS;
            const point way = {sin(lean) * cos(angle), -cos(lean), -sin(lean) * sin(angle)};
            gravities.push_back(to_vector(way) * btScalar(SCENE_GRAVITY));
        }
    }

    /* Bullet works out a kinematic body's velocity from the change in its transform. */
    void step() {
        if (made->leans) {
            bodies.back()->setGravity(gravities[tick % SCENE_LEAN_TICKS]);
        }
        tick++;
        for (uint32_t index = 0; index < made->part_count; index++) {
            if (made->parts[index].moves) {
                bodies[index]->setWorldTransform(place(made->parts[index]));
            }
        }
        world.stepSimulation(btScalar(1) / SCENE_RATE, 0);
    }

    [[nodiscard]] ball_sample ball() const {
        return {to_point(bodies.back()->getCenterOfMassPosition()),
                to_point(bodies.back()->getLinearVelocity()), false};
    }

  private:
    [[nodiscard]] btTransform place(const scene_part &part) const {
        const scene_pose pose = pose_at(made, &part, double(tick) / SCENE_RATE);
        const btQuaternion turn =
            part.moves ? btQuaternion(to_vector(made->motion.axis), btScalar(pose.angle))
                       : btQuaternion::getIdentity();
        return btTransform(turn, to_vector(pose.position));
    }

    btRigidBody *make_body(btScalar mass, btCollisionShape *shape, const btTransform &start) {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape);
        info.m_startWorldTransform = start;
        info.m_friction = 0;
        info.m_restitution = btScalar(sqrt(SCENE_RESTITUTION)); /* Bullet multiplies the two */
        bodies.push_back(std::make_unique<btRigidBody>(info));
        return bodies.back().get();
    }

    void add_part(const scene_part &part) {
        btRigidBody *body =
            make_body(0, shapes[size_t(part.mesh - made->meshes)]->get(), place(part));
        if (part.moves) {
            body->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        }
        world.addRigidBody(body);
        if (part.moves) {
            body->forceActivationState(DISABLE_DEACTIVATION);
        }
    }

    void add_ball() {
        btRigidBody *body =
            make_body(1, &sphere, btTransform(btQuaternion::getIdentity(), to_vector(made->ball)));
        body->setLinearVelocity(to_vector(made->velocity));
        body->setDamping(btScalar(1 - exp(-made->drag)), 0);
        body->setCcdMotionThreshold(btScalar(0.2 * SCENE_RADIUS));
        body->setCcdSweptSphereRadius(btScalar(0.8 * SCENE_RADIUS));
        body->setActivationState(DISABLE_DEACTIVATION);
        world.addRigidBody(body);
        body->setGravity(to_vector({0, -SCENE_GRAVITY, 0}));
    }

    const scene *made;
    uint32_t tick = 0;
    std::vector<btVector3> gravities;
    std::vector<std::unique_ptr<mesh_shape>> shapes;
    btSphereShape sphere{btScalar(SCENE_RADIUS)};
    std::vector<std::unique_ptr<btRigidBody>> bodies; /* the parts, then the ball */
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

void *create(const scene *made, double *seconds) {
    return new bullet_world(made, seconds);
}

void destroy(void *world) {
    delete static_cast<bullet_world *>(world);
}

void step(void *world, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        static_cast<bullet_world *>(world)->step();
    }
}

ball_sample ball(const void *world) {
    return static_cast<const bullet_world *>(world)->ball();
}

} // namespace

const engine bullet_engine = {create, destroy, step, ball};
