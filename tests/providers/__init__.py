"""Scripted model servers on loopback, each as strict as its provider's documentation and public error reports say.

None has been compared with the real service.
"""

from tests.providers.deepseek import DeepSeek
from tests.providers.gemini import Gemini
from tests.providers.mistral import Mistral
from tests.providers.openai_itself import OpenAI
from tests.providers.vllm import VLLM

__all__ = ["VLLM", "DeepSeek", "Gemini", "Mistral", "OpenAI"]
