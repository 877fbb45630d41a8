// Stands in for Vulkan's loader. It passes everything on to the real one, at REAL_LOADER, but for the fault that the
// variable FAULT names.

#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

static VkInstance instance;

static bool has(const char *fault) {
  const char *chosen = getenv("FAULT");
  return chosen && strcmp(chosen, fault) == 0;
}

static PFN_vkVoidFunction real(VkInstance of, const char *name) {
  return ((PFN_vkGetInstanceProcAddr)dlsym(dlopen(REAL_LOADER, RTLD_NOW), "vkGetInstanceProcAddr"))(of, name);
}

#define REAL(function) ((PFN_##function)real(instance, #function))

// The one device comes twice, and the second time it says that it is hardware.
static VkResult enumerate(VkInstance of, uint32_t *count, VkPhysicalDevice *devices) {
  VkResult result = REAL(vkEnumeratePhysicalDevices)(of, count, devices);
  if (has("two-devices")) {
    *count = 2;
    if (devices) devices[1] = devices[0];
  }
  return result;
}

static void get_properties(VkPhysicalDevice device, VkPhysicalDeviceProperties *properties) {
  static int calls;
  REAL(vkGetPhysicalDeviceProperties)(device, properties);
  if (++calls == 2) properties->deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
  if (has("old")) properties->apiVersion = VK_API_VERSION_1_1;
  if (has("few-buffers")) properties->limits.maxPerStageDescriptorStorageBuffers = 4;
}

static void get_features(VkPhysicalDevice device, VkPhysicalDeviceFeatures *features) {
  REAL(vkGetPhysicalDeviceFeatures)(device, features);
  if (has("no-f64")) features->shaderFloat64 = features->shaderInt64 = VK_FALSE;
}

// There is room for the staging buffer and two more.
static int allocations;

static VkResult allocate(VkDevice device, const VkMemoryAllocateInfo *info, const VkAllocationCallbacks *callbacks,
                         VkDeviceMemory *memory) {
  if (has("little-memory") && allocations == 3) return VK_ERROR_OUT_OF_DEVICE_MEMORY;
  allocations++;
  return REAL(vkAllocateMemory)(device, info, callbacks, memory);
}

static void release(VkDevice device, VkDeviceMemory memory, const VkAllocationCallbacks *callbacks) {
  allocations--;
  REAL(vkFreeMemory)(device, memory, callbacks);
}

static VkResult submit(VkQueue queue, uint32_t count, const VkSubmitInfo *submissions, VkFence fence) {
  static int calls;
  if (has("lost") && ++calls == 2) return VK_ERROR_DEVICE_LOST;
  return REAL(vkQueueSubmit)(queue, count, submissions, fence);
}

static void no_barrier(void) {}

static PFN_vkVoidFunction of_device(VkDevice device, const char *name) {
  if (strcmp(name, "vkAllocateMemory") == 0) return (PFN_vkVoidFunction)allocate;
  if (strcmp(name, "vkFreeMemory") == 0) return (PFN_vkVoidFunction)release;
  if (strcmp(name, "vkQueueSubmit") == 0) return (PFN_vkVoidFunction)submit;
  if (strcmp(name, "vkCmdPipelineBarrier") == 0 && has("no-barriers")) return no_barrier;
  return REAL(vkGetDeviceProcAddr)(device, name);
}

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance of, const char *name) {
  if (!of) return real(of, name);
  instance = of;
  if (strcmp(name, "vkEnumeratePhysicalDevices") == 0) return (PFN_vkVoidFunction)enumerate;
  if (strcmp(name, "vkGetPhysicalDeviceProperties") == 0) return (PFN_vkVoidFunction)get_properties;
  if (strcmp(name, "vkGetPhysicalDeviceFeatures") == 0) return (PFN_vkVoidFunction)get_features;
  if (strcmp(name, "vkGetDeviceProcAddr") == 0) return (PFN_vkVoidFunction)of_device;
  return real(of, name);
}
